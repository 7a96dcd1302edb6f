package dev.chunkscope.ui.shared;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.usage.SharedSplit;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.analysis.usage.SharedUsage.Value;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.shared.SharedViewModel.Damage;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** The columns of the view's three tables. */
final class SharedColumns {
  private static final String COST =
      "The chunks that would go if entities could mix across this type's values alone. The costs"
          + " of two types overlap, and do not add up.";

  private SharedColumns() {}

  static List<Column<SharedUsage>> ofTypes() {
    return List.of(
        Column.<SharedUsage>text(
                "Shared type", "A component kept once for each chunk.", it -> it.type().shortName())
            .width(120),
        Column.<SharedUsage>figure(
                "Values",
                "Its distinct values.",
                it -> Formats.widen(it.distinctValues()),
                Units::count)
            .width(72),
        Column.figure("Chunks it costs", COST, SharedUsage::costChunks, Units::count).width(112),
        Column.<SharedUsage>count(
                "Archetypes", "The archetypes that have it.", it -> it.archetypes().size())
            .ifRoom());
  }

  static List<Column<Value>> ofValues() {
    return List.of(
        Column.<Value>text(
                "Value",
                "How it reads. Open a row for its chunks.",
                it ->
                    it.value().text()
                        + (it.value().mutated() ? " (changed after it was stored)" : ""))
            .sortedBy(Comparator.comparingInt(it -> it.value().id()))
            .toned(it -> it.value().mutated() ? "bad" : "")
            .width(140),
        Column.count("Entities", "The entities that have this value.", Value::entities).width(80),
        Column.count("Chunks", "The chunks that hold this value.", Value::chunks).width(72),
        Column.meter("Fill", Figure.FILL.definition(), SharedViewModel::fillOf));
  }

  static List<Column<Damage>> ofArchetypes() {
    return List.of(
        Column.text("Archetype", "One that has the type. Open a row for its figures.", Damage::name)
            .width(150),
        Column.<Damage>count("Chunks", Figure.CHUNKS.definition(), it -> it.archetype().chunks())
            .width(72),
        figure("Values", "The type's distinct values in this archetype.", SharedSplit::values)
            .width(72),
        figure("Chunks it costs", COST, SharedSplit::costChunks).width(112),
        Column.<Damage>text(
                "Damage done by",
                "The types in this archetype's combination that fragment it.",
                it ->
                    it.split().isEmpty()
                        ? Formats.UNKNOWN
                        : it.blamed().isEmpty() ? "none" : String.join(", ", it.blamed()))
            .toned(it -> it.blamed().isEmpty() ? "muted" : "bad")
            .width(140));
  }

  private static Column<Damage> figure(
      String title, String definition, ToLongFunction<SharedSplit> figure) {
    return Column.figure(
        title, definition, it -> it.split().stream().mapToLong(figure).findAny(), Units::count);
  }
}
