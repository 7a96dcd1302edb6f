package dev.chunkscope.census.build;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.BytePart;
import dev.chunkscope.census.Totals;
import dev.chunkscope.layout.ChunkRules;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The definitions of the figures, and their sums. */
public final class TotalsData implements Totals {
  private enum Figure {
    ARCHETYPES,
    ENTITIES,
    CHUNKS,
    ALLOCATED,
    USED,
    UNUSED_SLOTS,
    UNUSED,
    OVERHEAD,
    SHARED_SPLIT,
    HOLES,
    SPILLED,
    STRANDED,
    HEAP
  }

  /** No figure is ever negative. */
  private static final long UNKNOWN = -1;

  private static final int FIGURES = Figure.values().length;
  private static final int PARTS = BytePart.values().length;

  /** The figures, then the parts. */
  private final long[] values = new long[FIGURES + PARTS];

  private TotalsData() {}

  /** Adds archetypes up. */
  public static Totals sum(Collection<? extends ArchetypeInfo> archetypes) {
    TotalsData sum = new TotalsData();
    for (ArchetypeInfo archetype : archetypes) {
      long[] next = ((TotalsData) archetype.totals()).values;
      for (int i = 0; i < next.length; i++) {
        boolean known = sum.values[i] != UNKNOWN && next[i] != UNKNOWN;
        sum.values[i] = known ? sum.values[i] + next[i] : UNKNOWN;
      }
    }
    return sum;
  }

  static Totals of(ArchetypeInfo archetype, ChunkRules rules, long unattributedHeapBytes) {
    TotalsData totals = new TotalsData();
    totals.set(Figure.ARCHETYPES, 1);
    if (archetype.chunks() > 0) {
      totals.countChunks(archetype, rules.chunkBytes());
      totals.countBuffers(archetype, unattributedHeapBytes);
    }
    return totals;
  }

  private void countChunks(ArchetypeInfo archetype, long chunkBytes) {
    long entities = archetype.entities();
    long chunks = archetype.chunks();
    long allocated = chunks * chunkBytes;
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

    set(Figure.ENTITIES, entities);
    set(Figure.CHUNKS, chunks);
    set(Figure.ALLOCATED, allocated);
    set(Figure.USED, sized ? used : UNKNOWN);
    set(Figure.UNUSED_SLOTS, capacity > 0 ? freeSlots : UNKNOWN);
    set(Figure.UNUSED, sized ? freeSlots * entityBytes : UNKNOWN);
    set(Figure.OVERHEAD, sized ? allocated - used - freeSlots * entityBytes : UNKNOWN);
    set(Figure.SHARED_SPLIT, segmented ? compactedChunks - fewestChunks : UNKNOWN);
    set(Figure.HOLES, segmented ? chunks - compactedChunks : UNKNOWN);

    if (sized && segmented) {
      long slack = (fewestChunks * capacity - entities) * entityBytes;
      set(BytePart.USED, used);
      set(BytePart.SHARED_SPLIT, (compactedChunks - fewestChunks) * chunkBytes);
      set(BytePart.HOLES, (chunks - compactedChunks) * chunkBytes);
      set(BytePart.SLACK, slack);
      set(BytePart.OVERHEAD, fewestChunks * chunkBytes - used - slack);
    } else {
      set(BytePart.UNKNOWN, allocated);
    }
  }

  private void countBuffers(ArchetypeInfo archetype, long unattributedHeapBytes) {
    long spilled = 0;
    for (int chunk = 0; chunk < archetype.chunks(); chunk++) {
      spilled += archetype.spillsIn(chunk);
    }
    long attributed = 0;
    long stranded = 0;
    long heap = unattributedHeapBytes;
    for (BufferLengths lengths : archetype.buffers()) {
      attributed += lengths.spilled();
      stranded += lengths.stranded();
      heap += lengths.heapBytes();
    }
    set(Figure.SPILLED, spilled);
    set(Figure.STRANDED, attributed == spilled ? stranded : UNKNOWN);
    set(Figure.HEAP, heap);
  }

  private void set(Figure figure, long value) {
    values[figure.ordinal()] = value;
  }

  private void set(BytePart part, long bytes) {
    values[FIGURES + part.ordinal()] = bytes;
  }

  private long get(Figure figure) {
    return values[figure.ordinal()];
  }

  private OptionalLong ifKnown(Figure figure) {
    return get(figure) == UNKNOWN ? OptionalLong.empty() : OptionalLong.of(get(figure));
  }

  @Override
  public long archetypes() {
    return get(Figure.ARCHETYPES);
  }

  @Override
  public long entities() {
    return get(Figure.ENTITIES);
  }

  @Override
  public long chunks() {
    return get(Figure.CHUNKS);
  }

  @Override
  public long allocatedBytes() {
    return get(Figure.ALLOCATED);
  }

  @Override
  public OptionalLong usedBytes() {
    return ifKnown(Figure.USED);
  }

  @Override
  public OptionalLong unusedSlots() {
    return ifKnown(Figure.UNUSED_SLOTS);
  }

  @Override
  public OptionalLong unusedBytes() {
    return ifKnown(Figure.UNUSED);
  }

  @Override
  public OptionalLong overheadBytes() {
    return ifKnown(Figure.OVERHEAD);
  }

  @Override
  public OptionalLong sharedSplitChunks() {
    return ifKnown(Figure.SHARED_SPLIT);
  }

  @Override
  public OptionalLong holeChunks() {
    return ifKnown(Figure.HOLES);
  }

  @Override
  public long spilledBuffers() {
    return get(Figure.SPILLED);
  }

  @Override
  public OptionalLong strandedBuffers() {
    return ifKnown(Figure.STRANDED);
  }

  @Override
  public long heapBufferBytes() {
    return get(Figure.HEAP);
  }

  @Override
  public long bytesOf(BytePart part) {
    return values[FIGURES + part.ordinal()];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TotalsData totals && Arrays.equals(values, totals.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "Totals[", "]");
    for (Figure figure : Figure.values()) {
      String value = get(figure) == UNKNOWN ? "unknown" : Long.toString(get(figure));
      text.add(figure.name().toLowerCase(Locale.ROOT) + "=" + value);
    }
    return text.toString();
  }
}
