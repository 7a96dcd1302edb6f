package dev.chunkscope.ui.entities;

import dev.chunkscope.component.Entity;
import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.UiServices;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The lit entities with the lowest indices, to choose one from without a pointer. */
final class EntityList extends VBox {
  private static final int MAX_ROWS = 500;

  /** An entity. {@code value} is the number that was searched by, or else its place. */
  record Row(Entity entity, String archetype, String value, float order) {}

  private final Label count = Parts.named(Parts.paragraph("", "muted"), "entity-count");
  private final DataTable<Row> table;

  EntityList(UiServices services, Consumer<Entity> onPin) {
    table =
        new DataTable<>(
            services,
            "entity-list",
            Row::entity,
            List.of(
                Column.<Row>text(
                        "Entity",
                        "Its index and version. Click it, or press Enter, to pin it.",
                        row -> row.entity().toString())
                    .sortedBy(Comparator.comparingInt(row -> row.entity().index()))
                    .width(70)
                    .drawnBy(EntityList::linkFace),
                Column.text("Archetype", "The components that it has.", Row::archetype)
                    .width(190)
                    .stretching()
                    .keepingEnds(),
                Column.text(
                        "Value",
                        "The number that is searched by, or else its place in the scene.",
                        Row::value)
                    .sortedBy(Comparator.comparingDouble(Row::order))
                    .width(100)));
    table.onOpen(row -> onPin.accept(row.entity()));
    table.setPlaceholder("No entity is lit.");
    getChildren().addAll(Parts.styled(new VBox(count), "list-head"), Parts.growing(table));
    setMinHeight(0);
  }

  /** The rows of some dots. For a background thread. */
  static List<Row> rowsOf(Scenery scenery) {
    Dots dots = scenery.dots;
    return IntStream.range(0, scenery.size())
        .filter(scenery::isLit)
        .mapToLong(dot -> ((long) dots.index(dot) << Integer.SIZE) | dot)
        .sorted()
        .limit(MAX_ROWS)
        .mapToObj(indexAndDot -> rowOf(scenery, (int) indexAndDot))
        .toList();
  }

  void show(List<Row> rows, Scenery scenery) {
    table.setRows(rows);
    String all = Units.count(scenery.entities, "entity");
    String lit =
        (scenery.dots.stride() > 1 ? "About " : "")
            + Units.count((long) scenery.lit * scenery.dots.stride());
    if (scenery.lightsAllMatches) {
      lit = Units.count(scenery.dots.matches());
    }
    count.setText(
        (scenery.lit == scenery.size() ? all : lit + " of " + all)
            + (rows.size() < scenery.lit ? ". The first " + rows.size() + " are listed." : ""));
  }

  @Override
  public void requestFocus() {
    table.requestFocus();
  }

  private static Row rowOf(Scenery scenery, int dot) {
    float found = scenery.dots.found(dot);
    boolean placed = scenery.isPlaced(dot) && !scenery.axes.equals(Axes.BY_INDEX);
    String place = placed ? brief(scenery.x[dot]) + ", " + brief(scenery.y[dot]) : "";
    return Float.isNaN(found)
        ? new Row(scenery.dots.entity(dot), scenery.archetypeOf(dot), place, scenery.x[dot])
        : new Row(scenery.dots.entity(dot), scenery.archetypeOf(dot), brief(found), found);
  }

  /** A float holds whole numbers exactly only so far, and a larger one must not look exact. */
  private static String brief(float number) {
    return number == Math.rint(number) && Math.abs(number) <= 1 << 24
        ? String.valueOf((int) number)
        : String.format(Locale.ROOT, "%.4g", number);
  }

  private static Column.Face<Row> linkFace() {
    Label link = Parts.label("", DataTable.HANDLE, "reference");
    return row -> {
      link.setText(row.entity().toString());
      return link;
    };
  }
}
