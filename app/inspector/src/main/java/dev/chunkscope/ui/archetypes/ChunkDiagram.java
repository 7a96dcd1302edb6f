package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.ledger.Cause;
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
    parts.add(padding("Header", rules.headerBytes()));
    addColumn(parts, "Entity id", rules.entityIdBytes(), layout.idColumnBytes(), layout);
    for (int column = 0; column < layout.columns(); column++) {
      String name = analysed.names().nameOf(archetype.types().get(column));
      addColumn(parts, name, layout.size(column), layout.columnBytes(column), layout);
    }
    boolean capped = layout.bodyBytesFor(layout.capacity() + 1) <= rules.bodyBytes();
    Cause tail = capped ? Cause.ENTITY_CAP : Cause.PADDING;
    String description =
        "After the last column: %s\n%s"
            .formatted(Units.bytes(layout.tailBytes()), tail.definition());
    parts.add(
        new StackedBar.Part(tail.label(), layout.tailBytes(), Ink.of(tail), false, description));
    return parts;
  }

  private static void addColumn(
      List<StackedBar.Part> parts, String name, int size, int bytes, ChunkLayout layout) {
    long values = (long) size * layout.capacity();
    String description =
        "%s: %s × %s = %s"
            .formatted(name, layout.capacity(), Units.bytes(size), Units.bytes(values));
    parts.add(new StackedBar.Part(name, values, Ink.DATA, false, description));
    parts.add(padding("Padding after " + name, bytes - values));
  }

  private static StackedBar.Part padding(String name, long bytes) {
    return new StackedBar.Part(name, bytes, Ink.PADDING, false, name + ": " + Units.bytes(bytes));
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
