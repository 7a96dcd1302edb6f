package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongFunction;

/** The columns of a table of differences. A figure reads "before → after" where it changed. */
final class DifferenceColumns {
  private DifferenceColumns() {}

  static List<Column<DiffRow>> all() {
    return List.of(
        Column.text("Archetype", "Its name before; for several, their family's.", DiffRow::name)
            .width(150),
        Column.text("What changed", "How the types differ.", DifferenceColumns::whatChanged)
            .width(230),
        figure(Figure.ENTITIES).width(124),
        figure(Figure.CHUNKS).width(112),
        pair(
                "Capacity",
                Figure.CAPACITY.definition(),
                row -> capacity(row.beforeArchetypes(), row.afterArchetypes()),
                row -> capacity(row.afterArchetypes(), row.beforeArchetypes()),
                Units::count)
            .width(76)
            .ifRoom(),
        figure(Figure.ALLOCATED).width(160).ifRoom(),
        figure(Figure.SPILLED).width(120).hidden(),
        figure(Figure.SPILLED_BYTES).width(160).hidden(),
        Column.<DiffRow>figure(
                "Difference",
                "The change in allocated plus heap bytes.",
                row -> OptionalLong.of(row.bytesChange()),
                bytes -> Formats.signed(bytes, Units::bytes))
            .width(92)
            .toned(row -> row.isWorse() ? "bad" : row.bytesChange() < 0 ? "good" : "muted"),
        Column.text(
                "Why",
                "Whether the number of entities changed, or how they are packed.",
                DiffRow::reason)
            .width(204));
  }

  static String whatChanged(DiffRow row) {
    List<String> parts = new ArrayList<>(row.typeChanges());
    switch (row.kind()) {
      case MERGED, SPLIT ->
          parts.addFirst(
              Units.count(row.before().archetypes())
                  + " → "
                  + Units.count(row.after().archetypes(), "archetype"));
      case ADDED, REMOVED -> parts.add(row.kind().label());
      case CHANGED, UNCHANGED -> {}
    }
    return String.join("; ", parts);
  }

  static String arrow(String before, String after) {
    return before.equals(after) ? after : before + " → " + after;
  }

  private static Column<DiffRow> figure(Figure figure) {
    return pair(
        figure.title(),
        figure.definition(),
        row -> figure.of(row.before()),
        row -> figure.of(row.after()),
        figure::format);
  }

  /** Sorts by the figure's change. */
  private static Column<DiffRow> pair(
      String title,
      String definition,
      Function<DiffRow, OptionalLong> before,
      Function<DiffRow, OptionalLong> after,
      LongFunction<String> format) {
    Column<DiffRow> column =
        Column.count(
            title, definition, row -> after.apply(row).orElse(0) - before.apply(row).orElse(0));
    column.text =
        row -> arrow(Formats.of(before.apply(row), format), Formats.of(after.apply(row), format));
    return column;
  }

  /** The capacity of a side's first archetype; where it has none, of the other's. */
  private static OptionalLong capacity(List<ArchetypeInfo> side, List<ArchetypeInfo> other) {
    return Formats.widen((side.isEmpty() ? other : side).getFirst().capacity());
  }
}
