package dev.chunkscope.analysis.ledger;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;

/**
 * The arithmetic of the causes, for one archetype. Each step takes what the source lets it explain;
 * whatever is left at the end is unknown, so the causes always add up to the total.
 */
final class ArchetypeCauses {
  private final long[] bytes = new long[Cause.ALL.size()];
  private final ArchetypeInfo archetype;
  private final ChunkRules rules;
  private long unexplained;

  private ArchetypeCauses(ArchetypeInfo archetype, ChunkRules rules) {
    this.archetype = archetype;
    this.rules = rules;
    unexplained = WorldLedger.totalBytes(archetype.totals());
  }

  static Ledger of(ArchetypeInfo archetype, ChunkRules rules, boolean tagVariant) {
    if (archetype.chunks() == 0) {
      return Ledger.EMPTY;
    }
    ArchetypeCauses causes = new ArchetypeCauses(archetype, rules);
    archetype.capacity().ifPresent(capacity -> causes.countChunks(capacity, tagVariant));
    archetype.layout().ifPresent(causes::countColumns);
    archetype.buffers().forEach(causes::countBuffers);
    causes.add(Cause.UNKNOWN, causes.unexplained);
    return new Ledger(causes.bytes);
  }

  /** The chunks and the part of a chunk that the entities would not need if they were packed. */
  private void countChunks(int capacity, boolean tagVariant) {
    long chunkBytes = rules.chunkBytes();
    boolean prefab = archetype.isPrefab();
    long fewestChunks = Math.ceilDiv(archetype.entities(), capacity);
    add(
        prefab ? Cause.PREFABS : tagVariant ? Cause.TAG_VARIANTS : Cause.LAST_CHUNK,
        fewestChunks * chunkBytes - occupied(capacity));
    add(
        prefab ? Cause.PREFABS : Cause.SHARED_SPLIT,
        archetype.totals().sharedSplitChunks().orElse(0) * chunkBytes);
    add(Cause.HOLES, archetype.totals().holeChunks().orElse(0) * chunkBytes);
  }

  /** What packed entities take, but for the inline room of buffers, which depends on lengths. */
  private void countColumns(ChunkLayout layout) {
    int capacity = archetype.capacity().getAsInt();
    long used = archetype.entities() * layout.entityBytes();
    boolean capped = layout.bodyBytesFor(capacity + 1) <= rules.bodyBytes();
    add(capped ? Cause.ENTITY_CAP : Cause.PADDING, occupied(capacity) - used);
    long inlineRoom = 0;
    for (TypeInfo type : archetype.types()) {
      inlineRoom += type.is(ComponentKind.BUFFER) ? inlineRoom(type) : 0;
    }
    add(Cause.DATA, used - archetype.entities() * inlineRoom);
  }

  private void countBuffers(BufferLengths lengths) {
    long elementBytes = lengths.type().size().getAsInt();
    long room = inlineRoom(lengths.type());
    for (BufferLengths.Group group : lengths.groups()) {
      long held = group.length() * elementBytes;
      if (group.spilled()) {
        add(Cause.IDLE_INLINE, group.count() * room);
        add(Cause.SPILLED_DATA, group.count() * held);
        add(Cause.SPARE_CAPACITY, group.count() * (group.capacity() * elementBytes - held));
      } else {
        add(Cause.DATA, group.count() * held);
        add(Cause.IDLE_INLINE, group.count() * (room - held));
      }
    }
  }

  /** The bytes that the entities would take in full chunks. */
  private long occupied(int capacity) {
    return archetype.entities() * rules.chunkBytes() / capacity;
  }

  private static long inlineRoom(TypeInfo buffer) {
    return (long) buffer.inlineCapacity().getAsInt() * buffer.size().getAsInt();
  }

  private void add(Cause cause, long amount) {
    bytes[cause.ordinal()] += amount;
    unexplained -= amount;
  }
}
