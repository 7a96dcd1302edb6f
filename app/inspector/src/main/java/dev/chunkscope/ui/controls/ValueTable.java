package dev.chunkscope.ui.controls;

import dev.chunkscope.component.Entity;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.FollowedEntity;
import dev.chunkscope.tooling.FollowedEntity.Change;
import dev.chunkscope.tooling.FollowedEntity.Value;
import dev.chunkscope.ui.state.UiServices;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A followed entity's components, each of which opens into its fields or elements. What changed
 * since the last look, or in the last frame, is marked, and a reference leads to its entity.
 */
public final class ValueTable extends StackPane {
  /** Components with more parts than this start shut, so that they do not bury the others. */
  private static final int FEW = 8;

  /** A value. {@code open} is empty if nothing is under it. */
  private record Row(Value value, Optional<Boolean> open, boolean marked) {
    boolean isComponent() {
      return value.field().isEmpty();
    }

    String name() {
      return isComponent() ? value.type() : value.field();
    }

    String text() {
      if (isComponent() && open.orElse(false) && value.text().startsWith(value.type())) {
        return "";
      }
      String before = value.change().filter(_ -> marked).map(Change::before).orElse("");
      // A decimal has too many digits to be shown twice.
      return before.isEmpty() || before.contains(".")
          ? value.text()
          : before + " → " + value.text();
    }
  }

  private final DataTable<Row> table;
  private final Map<String, Boolean> chosenOpen = new HashMap<>();
  private @Nullable FollowedEntity shown;
  private long markedAfter;

  public ValueTable(UiServices services, String id, Consumer<Entity> onReference) {
    table =
        new DataTable<>(
            services,
            id,
            row -> List.of(row.value().type(), row.value().field()),
            List.of(
                Column.text("Component", "The entity's components and their fields.", Row::name)
                    .width(112)
                    .drawnBy(ValueTable::nameFace),
                Column.text(
                        "Value",
                        "Marked if it has just changed. Looking never changes the world.",
                        Row::text)
                    .width(132)
                    .drawnBy(ValueTable::valueFace),
                Column.<Row>text(
                        "Changed by",
                        "The system that last changed it, and in which frame if not just now, since the entity was picked.",
                        ValueTable::changeOf)
                    .width(124)
                    .stretching()
                    .toned(row -> row.marked() ? "" : "muted")));
    table.onOpen(
        row ->
            row.value()
                .reference()
                .ifPresentOrElse(onReference, () -> fold(row, row.open().orElse(true))));
    table.onFold(this::fold);
    table.setPlaceholder("This entity has no components.");
    getChildren().add(table);
    setMinSize(0, 0);
  }

  /** Who made a change, for the user. */
  public static String authorOf(Change change) {
    return change.system().isEmpty() ? "outside systems" : change.system();
  }

  /** How an entity that is not alive came to be so. */
  public static String endOf(FollowedEntity dead) {
    if (dead.moves().isEmpty()) {
      return "It was destroyed before it was picked, or never existed.";
    }
    Change last = dead.moves().getLast().change();
    return "Destroyed in frame %s, %s."
        .formatted(
            Units.count(last.frame()), (last.system().isEmpty() ? "" : "by ") + authorOf(last));
  }

  public void show(FollowedEntity next) {
    if (shown == null || !shown.entity().equals(next.entity()) || next.stamp() < shown.stamp()) {
      markedAfter = next.stamp();
    } else if (next.frame() != shown.frame() || next.stamp() != shown.stamp()) {
      markedAfter = shown.stamp();
    }
    shown = next;
    arrange();
  }

  @Override
  public void requestFocus() {
    table.requestFocus();
  }

  private void fold(Row row, boolean shut) {
    chosenOpen.put(row.value().type(), !shut);
    arrange();
  }

  private void arrange() {
    Map<Row, List<Row>> components = new LinkedHashMap<>();
    Objects.requireNonNull(shown).values().stream()
        .collect(Collectors.groupingBy(Value::type, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (type, values) -> {
              List<Value> parts = values.subList(1, values.size());
              boolean open = chosenOpen.getOrDefault(type, parts.size() <= FEW);
              components.put(
                  rowOf(values.getFirst(), Optional.of(open).filter(_ -> !parts.isEmpty())),
                  parts.stream().filter(_ -> open).map(it -> rowOf(it, Optional.empty())).toList());
            });
    table.setArrangement(
        order ->
            components.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(order))
                .flatMap(it -> Stream.concat(Stream.of(it.getKey()), it.getValue().stream()))
                .toList());
  }

  private Row rowOf(Value value, Optional<Boolean> open) {
    return new Row(value, open, value.change().filter(this::isFresh).isPresent());
  }

  /** A look in the middle of a step must not take the mark from what that step changed. */
  private boolean isFresh(Change change) {
    return change.stamp() > markedAfter || change.frame() == Objects.requireNonNull(shown).frame();
  }

  private static String changeOf(Row row) {
    return row.value()
        .change()
        .filter(_ -> !row.text().isEmpty() || row.open().isEmpty())
        .map(it -> authorOf(it) + (row.marked() ? "" : ", frame " + Units.count(it.frame())))
        .orElse("");
  }

  private static Column.Face<Row> nameFace() {
    TreeFace face = new TreeFace();
    return row ->
        face.show(
            row.isComponent() ? 0 : 1,
            row.open(),
            row.name(),
            row.isComponent() && !row.value().enabled() ? "(disabled)" : "");
  }

  private static Column.Face<Row> valueFace() {
    Label plain = Parts.label("", "field-value");
    Label link = Parts.label("", "field-value", "reference", DataTable.HANDLE);
    return row -> {
      Label label = row.value().reference().isPresent() ? link : plain;
      label.setText(row.text());
      Parts.toggle(label, "changed", row.marked());
      return label;
    };
  }
}
