package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.columns.ColumnSweep;
import dev.chunkscope.analysis.columns.SegmentSizes;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a buffer type would cost at each inline capacity, for the room that its buffers need. */
public final class InlineSweep {
  /** Past this many capacities, the sweep takes strides. */
  private static final int MAX_STEPS = 512;

  /** Inline room is badly spent once this share of the buffers has left it. */
  private static final double MAX_SPILL_SHARE = 0.25;

  /**
   * An allocation and a cache miss take no bytes of the total, so they are weighed as this many.
   */
  public static final int SPILL_WEIGHT_BYTES = 64;

  /**
   * The archetypes with the buffer at one inline capacity, with no holes.
   *
   * @param chunkBytes what their chunks take
   * @param heapBytes what this type's spilled buffers take
   */
  public record Step(
      int inlineCapacity, long chunks, long chunkBytes, long heapBytes, long spilled) {
    public long totalBytes() {
      return chunkBytes + heapBytes;
    }
  }

  private final BufferUsage usage;
  private final BufferNeeds needs;
  private final List<Step> steps;
  private final Step best;

  private InlineSweep(BufferUsage usage, BufferNeeds needs, List<Step> steps) {
    this.usage = usage;
    this.needs = needs;
    this.steps = List.copyOf(steps);
    best = findBest();
  }

  /** Sweeps one buffer type, unless a size, a segment or a length that it needs is unknown. */
  public static Optional<InlineSweep> of(ChunkRules rules, BufferUsage usage) {
    if (!usage.complete()
        || usage.archetypes().stream()
            .anyMatch(it -> it.layout().isEmpty() || it.segments().isEmpty())) {
      return Optional.empty();
    }
    BufferNeeds needs = new BufferNeeds(usage, rules.bufferPolicy());
    int[] capacities = capacities(rules, usage, needs);
    ColumnSweep sweep =
        new ColumnSweep(
            rules, Arrays.stream(capacities).map(it -> columnBytes(usage, it)).toArray());
    for (ArchetypeInfo archetype : usage.archetypes()) {
      int cap = CapacitySteps.capOf(archetype.types());
      sweep.add(
          rules.layOut(cap, otherColumns(archetype, usage.type())), SegmentSizes.of(archetype));
    }
    long[] chunks = sweep.chunks();
    List<Step> steps = new ArrayList<>();
    for (int at = 0; at < chunks.length; at++) {
      BufferNeeds.Spills spills = needs.at(capacities[at]);
      long chunkBytes = chunks[at] * rules.chunkBytes();
      steps.add(new Step(capacities[at], chunks[at], chunkBytes, spills.bytes(), spills.buffers()));
    }
    return steps.stream().anyMatch(step -> step.inlineCapacity == usage.inlineCapacity())
        ? Optional.of(new InlineSweep(usage, needs, steps))
        : Optional.empty();
  }

  /** Whether so many buffers spill that their inline room is badly spent. With none, it is not. */
  public static boolean spillsTooOften(int inlineCapacity, long spilled, long buffers) {
    return inlineCapacity > 0 && !areFew(spilled, buffers);
  }

  /** Whether under a quarter of the buffers spill. */
  public static boolean areFew(long spilled, long buffers) {
    return spilled < buffers * MAX_SPILL_SHARE;
  }

  /** What a buffer takes in a chunk for each entity, at an inline capacity that fits one. */
  public static int columnBytes(BufferUsage usage, int inlineCapacity) {
    return (int) ComponentKind.BUFFER.bytesPerEntity(usage.elementBytes(), inlineCapacity);
  }

  /** The buffers as they are. */
  public BufferUsage usage() {
    return usage;
  }

  public BufferNeeds needs() {
    return needs;
  }

  /** By capacity, from 0 to the largest need or the present capacity, as far as an entity fits. */
  public List<Step> steps() {
    return steps;
  }

  /** The step at the present capacity: the buffers as they are, in chunks with no holes. */
  public Step current() {
    return at(usage.inlineCapacity()).orElseThrow();
  }

  /** The step at one capacity, if the sweep has it. */
  public Optional<Step> at(int inlineCapacity) {
    return steps.stream().filter(step -> step.inlineCapacity == inlineCapacity).findFirst();
  }

  /** The step that takes the least memory; of equals, the one with the fewest spills. */
  public Step leastMemory() {
    return Collections.min(
        steps, Comparator.comparingLong(Step::totalBytes).thenComparingLong(Step::spilled));
  }

  /**
   * The step to choose, for its memory and its likely spills together. It is the present one unless
   * another is better, so it is never worse on both counts.
   */
  public Step best() {
    return best;
  }

  /** The smallest capacity that is likely to keep 95% of the buffers inline, if an entity fits. */
  public Optional<Step> fewSpills() {
    return at(needs.capacityFor(95));
  }

  /** Whether under a quarter of the buffers are likely to spill at a step. */
  public boolean keepsMostInline(Step step) {
    return areFew(needs.likelyAt(step.inlineCapacity).buffers(), usage.buffers());
  }

  private Step findBest() {
    Step chosen = current();
    long least = weightOf(chosen);
    for (Step step : steps) {
      long weight = weightOf(step);
      if (weight < least && (step.inlineCapacity == 0 || keepsMostInline(step))) {
        chosen = step;
        least = weight;
      }
    }
    return chosen;
  }

  private long weightOf(Step step) {
    BufferNeeds.Spills likely = needs.likelyAt(step.inlineCapacity);
    return step.chunkBytes + likely.bytes() + likely.buffers() * SPILL_WEIGHT_BYTES;
  }

  private static int[] capacities(ChunkRules rules, BufferUsage usage, BufferNeeds needs) {
    int fits = rules.bodyBytes() / Math.max(1, usage.elementBytes());
    int top = Math.min(fits, Math.max(needs.capacityFor(100), usage.inlineCapacity()));
    int stride = Math.max(1, Math.ceilDiv(top, MAX_STEPS));
    return Stream.of(
            IntStream.rangeClosed(0, Math.min(top, MAX_STEPS / 4)),
            IntStream.rangeClosed(0, top / stride).map(i -> i * stride),
            IntStream.of(50, 76, 95).map(needs::capacityFor),
            IntStream.of(usage.inlineCapacity(), top))
        .flatMapToInt(capacities -> capacities)
        .filter(capacity -> capacity <= top)
        .distinct()
        .sorted()
        .toArray();
  }

  private static int[] otherColumns(ArchetypeInfo archetype, TypeInfo buffer) {
    ChunkLayout layout = archetype.layout().orElseThrow();
    int[] columns = new int[layout.columns()];
    Arrays.setAll(columns, layout::size);
    columns[archetype.types().indexOf(buffer)] = 0;
    return columns;
  }
}
