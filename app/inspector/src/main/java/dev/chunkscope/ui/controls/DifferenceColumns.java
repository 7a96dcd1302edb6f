package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.diff.SystemChange;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/** The columns of a table of differences. A figure reads "before → after" where it changed. */
final class DifferenceColumns {
  private DifferenceColumns() {}

  static List<Column<DiffRow>> all() {
    return List.of(
        Column.text("Archetype", "Its name before; for several, their family's.", DiffRow::name)
            .width(170)
            .stretching()
            .keepingEnds(),
        Column.text("What changed", "How the types differ.", DifferenceColumns::whatChanged)
            .width(130)
            .stretching()
            .ifUsed(),
        figure(Figure.ENTITIES).width(124),
        figure(Figure.CHUNKS).width(112),
        pair(
                Figure.CAPACITY,
                row -> capacity(row.beforeArchetypes(), row.afterArchetypes()),
                row -> capacity(row.afterArchetypes(), row.beforeArchetypes()))
            .width(76)
            .ifRoom(),
        figure(Figure.TOTAL).width(160).ifRoom(),
        figure(Figure.SPILLED).width(120).hidden(),
        figure(Figure.SPILLED_BYTES).width(160).hidden(),
        Column.<DiffRow>figure(
                "Difference",
                "The change of its total.",
                row -> OptionalLong.of(row.bytesChange()),
                bytes -> Formats.signed(bytes, Units::bytes))
            .width(92)
            .toned(row -> row.isWorse() ? "bad" : row.bytesChange() < 0 ? "good" : "muted"),
        Column.text("Why", "The causes that changed most.", DiffRow::reason)
            .width(230)
            .stretching());
  }

  static List<Column<SystemChange>> ofSystems(String beforeTitle, String afterTitle) {
    String median = "Its time in a typical frame.";
    return List.of(
        Column.text("System", "A system that ran in either world.", SystemChange::name),
        Column.figure(beforeTitle, median, SystemChange::beforeNanos, Formats::time)
            .onlyFor(it -> it.beforeNanos().isPresent()),
        Column.figure(afterTitle, median, SystemChange::afterNanos, Formats::time)
            .onlyFor(it -> it.afterNanos().isPresent()),
        Column.<SystemChange>figure(
                "Difference",
                "Under a quarter either way is within the noise of timing, and has no colour.",
                it -> OptionalLong.of(it.nanosChange()),
                nanos -> Formats.signed(nanos, Formats::time))
            .toned(it -> it.clearChange() > 0 ? "bad" : it.clearChange() < 0 ? "good" : "muted"));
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
    return pair(figure, row -> figure.of(row.before()), row -> figure.of(row.after()));
  }

  /** Sorts by the figure's change. */
  private static Column<DiffRow> pair(
      Figure figure,
      Function<DiffRow, OptionalLong> before,
      Function<DiffRow, OptionalLong> after) {
    Column<DiffRow> column =
        Column.count(
            figure.title(),
            figure.definition(),
            row -> after.apply(row).orElse(0) - before.apply(row).orElse(0));
    column.text = row -> arrow(figure.text(before.apply(row)), figure.text(after.apply(row)));
    return column;
  }

  /** The capacity of a side's first archetype; where it has none, of the other's. */
  private static OptionalLong capacity(List<ArchetypeInfo> side, List<ArchetypeInfo> other) {
    return Formats.widen((side.isEmpty() ? other : side).getFirst().capacity());
  }
}
