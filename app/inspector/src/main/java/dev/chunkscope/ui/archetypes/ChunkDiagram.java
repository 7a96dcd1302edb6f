package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.StackedBar;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * One chunk, column by column.
 *
 * @param headroom how many bytes more, or less, would change the capacity
 */
record ChunkDiagram(List<StackedBar.Part> parts, String headroom) {
  /** Empty where a size is unknown. */
  static Optional<ChunkDiagram> of(AnalysedCensus analysed, ArchetypeInfo archetype) {
    ChunkRules rules = analysed.census().rules();
    return archetype
        .layout()
        .map(
            layout ->
                new ChunkDiagram(
                    parts(analysed, archetype, layout), headroom(rules, archetype, analysed)));
  }

  private static List<StackedBar.Part> parts(
      AnalysedCensus analysed, ArchetypeInfo archetype, ChunkLayout layout) {
    ChunkRules rules = analysed.census().rules();
    List<StackedBar.Part> parts = new ArrayList<>();
    parts.add(waste("Header", rules.headerBytes()));
    addColumn(parts, "Entity id", Ink.MUTED, rules.entityIdBytes(), layout.idColumnBytes(), layout);
    for (int column = 0; column < layout.columns(); column++) {
      String name = analysed.names().nameOf(archetype.types().get(column));
      addColumn(
          parts, name, Ink.series(column), layout.size(column), layout.columnBytes(column), layout);
    }
    parts.add(waste("Beyond the last column", layout.tailBytes()));
    return parts;
  }

  private static void addColumn(
      List<StackedBar.Part> parts, String name, Ink ink, int size, int bytes, ChunkLayout layout) {
    long values = (long) size * layout.capacity();
    String description =
        "%s: %s × %s = %s"
            .formatted(name, layout.capacity(), Units.bytes(size), Units.bytes(values));
    parts.add(new StackedBar.Part(name, values, ink, false, description));
    parts.add(waste("Padding after " + name, bytes - values));
  }

  private static StackedBar.Part waste(String name, long bytes) {
    return new StackedBar.Part(name, bytes, Ink.UNKNOWN, true, name + ": " + Units.bytes(bytes));
  }

  private static String headroom(
      ChunkRules rules, ArchetypeInfo archetype, AnalysedCensus analysed) {
    CapacitySteps steps = CapacitySteps.of(rules, archetype).orElseThrow();
    StringJoiner sentences = new StringJoiner(" ");
    steps
        .down()
        .ifPresent(
            step ->
                sentences.add(
                    "%s more in %s would lower the capacity to %s."
                        .formatted(
                            Units.bytes(step.bytes()),
                            nameOf(step, archetype, analysed),
                            step.capacity())));
    steps
        .up()
        .ifPresent(
            step ->
                sentences.add(
                    "%s less in %s would raise it to %s."
                        .formatted(
                            Units.bytes(step.bytes()),
                            nameOf(step, archetype, analysed),
                            step.capacity())));
    return sentences.toString();
  }

  private static String nameOf(
      CapacitySteps.Step step, ArchetypeInfo archetype, AnalysedCensus analysed) {
    return step.column() < archetype.types().size()
        ? analysed.names().nameOf(archetype.types().get(step.column()))
        : "a new component";
  }
}
