package dev.chunkscope.ui.chunks;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.tooling.EntityDetails;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.TreeFace;
import dev.chunkscope.ui.state.UiServices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An entity's components, each of which opens into its fields or its buffer's elements. */
final class FieldTable {
  /** A component, or with a {@code field} one of its parts. */
  record Row(EntityDetails.Component component, Optional<EntityDetails.Field> field, boolean open) {
    Object key() {
      return List.of(component.type().name(), name());
    }

    String name() {
      return field.map(EntityDetails.Field::name).orElse(component.type().shortName());
    }

    String value() {
      String whole =
          component.type().is(ComponentKind.TAG)
              ? "tag"
              : open && !component.type().is(ComponentKind.BUFFER) ? "" : component.text();
      return field.map(EntityDetails.Field::text).orElse(whole);
    }
  }

  /** Components with more parts than this start shut, so that they do not bury the others. */
  private static final int FEW = 8;

  final DataTable<Row> table;

  private final Map<String, Boolean> chosenOpen = new HashMap<>();
  private List<EntityDetails.Component> components = List.of();

  FieldTable(UiServices services) {
    table =
        new DataTable<>(
            services,
            "fields",
            Row::key,
            List.of(
                Column.text("Component", "The entity's components and their fields.", Row::name)
                    .width(120)
                    .drawnBy(FieldTable::nameFace),
                Column.text("Value", "Looking at a value never changes the world.", Row::value)
                    .width(210)
                    .toned(row -> row.field().isEmpty() && row.open() ? "muted" : "")));
    table.onOpen(row -> fold(row, row.open()));
    table.onFold(this::fold);
    table.setPlaceholder("This entity has no components.");
  }

  void show(EntityDetails details) {
    components = details.components();
    arrange();
  }

  private void fold(Row row, boolean shut) {
    chosenOpen.put(row.component().type().name(), !shut);
    arrange();
  }

  private void arrange() {
    List<Row> heads =
        components.stream().map(it -> new Row(it, Optional.empty(), isOpen(it))).toList();
    table.setArrangement(
        order -> {
          List<Row> rows = new ArrayList<>();
          for (Row head : heads.stream().sorted(order).toList()) {
            rows.add(head);
            if (head.open()) {
              head.component()
                  .fields()
                  .forEach(it -> rows.add(new Row(head.component(), Optional.of(it), true)));
            }
          }
          return rows;
        });
  }

  private boolean isOpen(EntityDetails.Component component) {
    return !component.fields().isEmpty()
        && chosenOpen.getOrDefault(component.type().name(), component.fields().size() <= FEW);
  }

  private static Column.Face<Row> nameFace() {
    TreeFace face = new TreeFace();
    return row -> {
      boolean head = row.field().isEmpty();
      return face.show(
          head ? 0 : 1,
          Optional.of(row.open()).filter(_ -> head && !row.component().fields().isEmpty()),
          row.name(),
          head && !row.component().enabled() ? "(disabled)" : "");
    };
  }
}
