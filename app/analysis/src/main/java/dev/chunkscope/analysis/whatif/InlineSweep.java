package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a buffer type would cost at each inline capacity, for the lengths seen.
 *
 * @param usage the buffers as they are
 * @param steps by capacity, from 0 to the longest buffer or the present capacity, as far as an
 *     entity still fits a chunk
 */
public record InlineSweep(BufferUsage usage, List<Step> steps) {
  /** Past this many capacities, the sweep takes strides. */
  private static final int MOST_STEPS = 512;

  /** Inline space is ill spent once one buffer in this many has left it. */
  private static final int SPILLING_ONE_IN = 4;

  /**
   * The archetypes with the buffer, created afresh with one inline capacity.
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

  /** Archetypes that differ in nothing that decides their capacity are laid out once. */
  private record Shape(int cap, List<Integer> otherColumns) {}

  /** Sweeps one buffer type, unless a size, a segment or a length that it needs is unknown. */
  public static Optional<InlineSweep> of(ChunkRules rules, BufferUsage usage) {
    if (!usage.complete()
        || usage.archetypes().stream()
            .anyMatch(it -> it.layout().isEmpty() || it.segments().isEmpty())) {
      return Optional.empty();
    }
    Map<Shape, Map<Long, Long>> segmentSizes = new HashMap<>();
    for (ArchetypeInfo archetype : usage.archetypes()) {
      Map<Long, Long> sizes =
          segmentSizes.computeIfAbsent(shapeOf(archetype, usage.type()), _ -> new HashMap<>());
      for (int segment = 0; segment < archetype.segments().getAsInt(); segment++) {
        sizes.merge(archetype.entitiesInSegment(segment), 1L, Long::sum);
      }
    }
    List<Step> steps = new ArrayList<>();
    for (int inline : capacities(rules, usage)) {
      int column = (int) ComponentKind.BUFFER.bytesPerEntity(usage.elementBytes(), inline);
      chunks(rules, segmentSizes, column)
          .ifPresent(chunks -> steps.add(step(rules, usage, inline, chunks)));
    }
    return steps.stream().anyMatch(step -> step.inlineCapacity == usage.inlineCapacity())
        ? Optional.of(new InlineSweep(usage, List.copyOf(steps)))
        : Optional.empty();
  }

  /** Whether so many buffers spill that their inline space is ill spent. With none, it is not. */
  public static boolean spillsTooOften(int inlineCapacity, long spilled, long buffers) {
    return inlineCapacity > 0 && spilled * SPILLING_ONE_IN >= buffers;
  }

  /** The step at the present capacity. Being made afresh, it has no holes and nothing stranded. */
  public Step current() {
    return at(usage.inlineCapacity()).orElseThrow();
  }

  /** The step at one capacity, if the sweep has it. */
  public Optional<Step> at(int inlineCapacity) {
    return steps.stream().filter(step -> step.inlineCapacity == inlineCapacity).findFirst();
  }

  /** The step that takes the least memory; of equals, the one with the fewest spills. */
  public Step leastMemory() {
    return least(steps.stream());
  }

  /** The step to choose: the least memory, among those that do not spill too often. */
  public Step best() {
    long buffers = usage.buffers();
    return least(
        steps.stream().filter(it -> !spillsTooOften(it.inlineCapacity, it.spilled, buffers)));
  }

  /** The smallest capacity that keeps 95% of the buffers inline, if an entity fits with it. */
  public Optional<Step> fewSpills() {
    return at(usage.p95());
  }

  private Step least(Stream<Step> candidates) {
    return candidates
        .min(
            Comparator.comparingLong(Step::totalBytes)
                .thenComparingLong(Step::spilled)
                .thenComparingInt(Step::inlineCapacity))
        .orElseThrow();
  }

  private static int[] capacities(ChunkRules rules, BufferUsage usage) {
    int fits = rules.bodyBytes() / Math.max(1, usage.elementBytes());
    int top = Math.min(fits, Math.max(usage.longest(), usage.inlineCapacity()));
    int stride = Math.max(1, Math.ceilDiv(top, MOST_STEPS));
    return Stream.of(
            IntStream.rangeClosed(0, Math.min(top, MOST_STEPS / 4)),
            IntStream.rangeClosed(0, top / stride).map(i -> i * stride),
            IntStream.of(usage.inlineCapacity(), usage.median(), usage.p95(), top))
        .flatMapToInt(capacities -> capacities)
        .filter(capacity -> capacity <= top)
        .distinct()
        .sorted()
        .toArray();
  }

  private static Shape shapeOf(ArchetypeInfo archetype, TypeInfo buffer) {
    return new Shape(
        CapacitySteps.capOf(archetype.types()),
        archetype.types().stream()
            .filter(type -> !type.equals(buffer))
            .map(type -> type.bytesPerEntity().getAsInt())
            .filter(bytes -> bytes > 0)
            .sorted()
            .toList());
  }

  /** The chunks with a buffer column of this size; empty if some entity no longer fits. */
  private static OptionalLong chunks(
      ChunkRules rules, Map<Shape, Map<Long, Long>> segmentSizes, int column) {
    long chunks = 0;
    for (Map.Entry<Shape, Map<Long, Long>> entry : segmentSizes.entrySet()) {
      IntStream others = entry.getKey().otherColumns.stream().mapToInt(Integer::intValue);
      int[] columns = IntStream.concat(others, IntStream.of(column)).toArray();
      int capacity = rules.layOut(entry.getKey().cap, columns).capacity();
      if (capacity == 0) {
        return OptionalLong.empty();
      }
      for (Map.Entry<Long, Long> size : entry.getValue().entrySet()) {
        chunks += Math.ceilDiv(size.getKey(), capacity) * size.getValue();
      }
    }
    return OptionalLong.of(chunks);
  }

  private static Step step(ChunkRules rules, BufferUsage usage, int inline, long chunks) {
    long spilled = 0;
    long elements = 0;
    for (BufferLengths.Group group : usage.lengths().groups()) {
      if (group.length() > inline) {
        spilled += group.count();
        elements +=
            group.count() * rules.bufferPolicy().capacityAfterFilling(inline, group.length());
      }
    }
    return new Step(
        inline, chunks, chunks * rules.chunkBytes(), elements * usage.elementBytes(), spilled);
  }
}
