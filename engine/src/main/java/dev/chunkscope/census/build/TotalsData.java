package dev.chunkscope.census.build;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.BytePart;
import dev.chunkscope.census.Totals;
import dev.chunkscope.layout.ChunkRules;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;

/** The figures of one archetype, or the sums of several. {@link Totals} defines them. */
public record TotalsData(
    long archetypes,
    long entities,
    long chunks,
    long allocatedBytes,
    OptionalLong usedBytes,
    OptionalLong unusedSlots,
    OptionalLong unusedBytes,
    OptionalLong sharedSplitChunks,
    OptionalLong holeChunks,
    long spilledBuffers,
    OptionalLong strandedBuffers,
    long heapBufferBytes,
    Parts parts)
    implements Totals {

  /** The bytes of each {@link BytePart} but the unknown one, which is the rest. */
  public record Parts(long used, long sharedSplit, long holes, long slack, long overhead) {
    private static final Parts NONE = new Parts(0, 0, 0, 0, 0);

    private Parts plus(Parts other) {
      return new Parts(
          used + other.used,
          sharedSplit + other.sharedSplit,
          holes + other.holes,
          slack + other.slack,
          overhead + other.overhead);
    }
  }

  private static final OptionalLong ZERO = OptionalLong.of(0);
  private static final TotalsData NOTHING = empty(0);
  private static final TotalsData EMPTY_ARCHETYPE = empty(1);

  /** Adds archetypes up. */
  public static Totals sum(Collection<? extends ArchetypeInfo> archetypes) {
    TotalsData sum = NOTHING;
    for (ArchetypeInfo archetype : archetypes) {
      sum = sum.plus((TotalsData) archetype.totals());
    }
    return sum;
  }

  static Totals of(ArchetypeInfo archetype, ChunkRules rules, long unattributedHeapBytes) {
    if (archetype.chunks() == 0) {
      return EMPTY_ARCHETYPE;
    }
    long entities = archetype.entities();
    long chunks = archetype.chunks();
    long chunkBytes = rules.chunkBytes();
    long capacity = archetype.capacity().orElse(0);
    long entityBytes = archetype.entityBytes().orElse(0);
    boolean sized = archetype.entityBytes().isPresent();
    boolean segmented = capacity > 0 && archetype.segments().isPresent();
    long used = entities * entityBytes;
    long freeSlots = chunks * capacity - entities;
    long fewestChunks = capacity > 0 ? Math.ceilDiv(entities, capacity) : 0;
    long compactedChunks = 0;
    for (int segment = 0; segmented && segment < archetype.segments().getAsInt(); segment++) {
      compactedChunks += Math.ceilDiv(archetype.entitiesInSegment(segment), capacity);
    }
    long slack = (fewestChunks * capacity - entities) * entityBytes;
    long spilled = 0;
    for (int chunk = 0; chunk < chunks; chunk++) {
      spilled += archetype.spillsIn(chunk);
    }
    List<BufferLengths> buffers = archetype.buffers();
    return new TotalsData(
        1,
        entities,
        chunks,
        chunks * chunkBytes,
        when(sized, used),
        when(capacity > 0, freeSlots),
        when(sized, freeSlots * entityBytes),
        when(segmented, compactedChunks - fewestChunks),
        when(segmented, chunks - compactedChunks),
        spilled,
        when(
            over(buffers, BufferLengths::spilled) == spilled,
            over(buffers, BufferLengths::stranded)),
        unattributedHeapBytes + over(buffers, BufferLengths::heapBytes),
        sized && segmented
            ? new Parts(
                used,
                (compactedChunks - fewestChunks) * chunkBytes,
                (chunks - compactedChunks) * chunkBytes,
                slack,
                fewestChunks * chunkBytes - used - slack)
            : Parts.NONE);
  }

  @Override
  public OptionalLong overheadBytes() {
    return when(
        usedBytes.isPresent(), allocatedBytes - usedBytes.orElse(0) - unusedBytes.orElse(0));
  }

  @Override
  public long bytesOf(BytePart part) {
    return switch (part) {
      case USED -> parts.used;
      case SHARED_SPLIT -> parts.sharedSplit;
      case HOLES -> parts.holes;
      case SLACK -> parts.slack;
      case OVERHEAD -> parts.overhead;
      case UNKNOWN ->
          allocatedBytes
              - parts.used
              - parts.sharedSplit
              - parts.holes
              - parts.slack
              - parts.overhead;
    };
  }

  private TotalsData plus(TotalsData other) {
    return new TotalsData(
        archetypes + other.archetypes,
        entities + other.entities,
        chunks + other.chunks,
        allocatedBytes + other.allocatedBytes,
        add(usedBytes, other.usedBytes),
        add(unusedSlots, other.unusedSlots),
        add(unusedBytes, other.unusedBytes),
        add(sharedSplitChunks, other.sharedSplitChunks),
        add(holeChunks, other.holeChunks),
        spilledBuffers + other.spilledBuffers,
        add(strandedBuffers, other.strandedBuffers),
        heapBufferBytes + other.heapBufferBytes,
        parts.plus(other.parts));
  }

  private static TotalsData empty(long archetypes) {
    return new TotalsData(
        archetypes, 0, 0, 0, ZERO, ZERO, ZERO, ZERO, ZERO, 0, ZERO, 0, Parts.NONE);
  }

  private static OptionalLong add(OptionalLong one, OptionalLong other) {
    return when(one.isPresent() && other.isPresent(), one.orElse(0) + other.orElse(0));
  }

  /** Most figures of most archetypes are 0, and a world can have very many archetypes. */
  private static OptionalLong when(boolean known, long figure) {
    return !known ? OptionalLong.empty() : figure == 0 ? ZERO : OptionalLong.of(figure);
  }

  private static long over(List<BufferLengths> buffers, ToLongFunction<BufferLengths> figure) {
    long sum = 0;
    for (BufferLengths lengths : buffers) {
      sum += figure.applyAsLong(lengths);
    }
    return sum;
  }
}
