package dev.chunkscope.report;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.report.page.Table.Cell;
import dev.chunkscope.report.page.Tone;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a page that go by type: shared values, buffers, and a buffer's sweep. */
final class UsageBlocks {
  private static final int MAX_CHARTS = 4;
  private static final int EVEN_STEPS = 8;

  private UsageBlocks() {}

  static List<Block> of(Selection world, Medium medium) {
    List<Block> blocks = new ArrayList<>();
    List<SharedUsage> shared = world.shared();
    if (!shared.isEmpty()) {
      blocks.add(new Block.Heading("Shared values"));
      blocks.add(shared(shared, world.names(), medium));
    }
    List<BufferUsage> buffers =
        world.buffers().stream()
            .sorted(Comparator.comparingLong(it -> -(it.heapBytes() + it.idleInlineBytes())))
            .toList();
    if (!buffers.isEmpty()) {
      blocks.add(new Block.Heading("Buffers"));
      blocks.add(buffers(buffers, world.names(), medium));
    }
    buffers.stream()
        .limit(medium.rich() ? MAX_CHARTS : 0)
        .flatMap(usage -> InlineSweep.of(world.census().rules(), usage).stream())
        .filter(sweep -> !sweep.usage().type().isBuiltIn() && !sweep.best().equals(sweep.current()))
        .forEach(sweep -> blocks.add(chart(sweep, world.names())));
    return blocks;
  }

  private static Table shared(List<SharedUsage> usages, ArchetypeNames names, Medium medium) {
    return new Table.Of<>(usages, medium.rows())
        .words("Type", it -> names.nameOf(it.type()))
        .numbers("Values", it -> Formats.of(Formats.widen(it.distinctValues()), Units::count))
        .numbers("Entities", it -> Figure.ENTITIES.text(it.totals()))
        .numbers("Chunks", it -> Figure.CHUNKS.text(it.totals()))
        .cells("Fill", it -> WorldBlocks.fillOf(it.totals()))
        .numbers("Chunks it alone costs", it -> Formats.of(it.costChunks(), Units::count))
        .build();
  }

  private static Table buffers(List<BufferUsage> usages, ArchetypeNames names, Medium medium) {
    return new Table.Of<>(usages, medium.rows())
        .words("Type", it -> names.nameOf(it.type()))
        .numbers("Buffers", it -> Units.count(it.buffers()))
        .numbers(
            "Inline",
            it -> Units.count(it.inlineCapacity()) + " × " + Units.bytes(it.elementBytes()))
        .numbers("Median", it -> Units.count(it.median()))
        .numbers("p95", it -> Units.count(it.p95()))
        .numbers("Longest", it -> Units.count(it.longest()))
        .numbers(Figure.SPILLED.title(), it -> Units.count(it.spilled()))
        .numbers(Figure.STRANDED.title(), it -> Units.count(it.stranded()))
        .numbers(Figure.SPILLED_BYTES.title(), it -> Units.bytes(it.heapBytes()))
        .numbers("Idle inline", it -> Units.bytes(it.idleInlineBytes()))
        .build();
  }

  /** What a buffer would cost at other inline capacities, among them the one that was tried. */
  static Table sweep(InlineSweep sweep, int tried) {
    List<InlineSweep.Step> steps = telling(sweep, sweep.at(tried));
    return new Table.Of<>(steps, steps.size())
        .numbers("Inline", step -> Units.count(step.inlineCapacity()))
        .numbers(Figure.CHUNKS.title(), step -> Units.count(step.chunks()))
        .numbers(Figure.ALLOCATED.title(), step -> Units.bytes(step.chunkBytes()))
        .numbers(Figure.SPILLED_BYTES.title(), step -> Units.bytes(step.heapBytes()))
        .numbers("Total", step -> Units.bytes(step.totalBytes()))
        .numbers(Figure.SPILLED.title(), step -> Units.count(step.spilled()))
        .cells("", step -> Cell.words(marks(sweep, step, tried)))
        .build();
  }

  private static String marks(InlineSweep sweep, InlineSweep.Step step, int tried) {
    return Stream.of(
            step.equals(sweep.current()) ? "now" : "",
            step.inlineCapacity() == tried ? "tried" : "",
            step.equals(sweep.best()) ? "best" : "")
        .filter(mark -> !mark.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private static Block chart(InlineSweep sweep, ArchetypeNames names) {
    List<Block.Column> columns = new ArrayList<>();
    for (InlineSweep.Step step : telling(sweep, Optional.empty())) {
      Tone tone = step.equals(sweep.current()) ? Tone.BAD : Tone.PLAIN;
      columns.add(
          new Block.Column(
              (step.inlineCapacity() + " " + marks(sweep, step, -1)).strip(),
              Units.bytes(step.totalBytes()),
              step.totalBytes(),
              step.equals(sweep.best()) ? Tone.GOOD : tone));
    }
    return Block.Chart.scaled(
        names.nameOf(sweep.usage().type()),
        "The total of its archetypes, at some inline capacities.",
        columns);
  }

  /** Evenly spaced steps, and those that a reader would look for. */
  private static List<InlineSweep.Step> telling(
      InlineSweep sweep, Optional<InlineSweep.Step> also) {
    List<InlineSweep.Step> steps =
        new ArrayList<>(List.of(sweep.current(), sweep.best(), sweep.leastMemory()));
    also.ifPresent(steps::add);
    sweep.fewSpills().ifPresent(steps::add);
    for (int i = 0; i <= EVEN_STEPS; i++) {
      steps.add(sweep.steps().get(i * (sweep.steps().size() - 1) / EVEN_STEPS));
    }
    return steps.stream()
        .distinct()
        .sorted(Comparator.comparingInt(InlineSweep.Step::inlineCapacity))
        .toList();
  }
}
