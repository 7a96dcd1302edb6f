package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One set of component types, its chunk layout, and its chunks. A column is an index into types.
 */
public final class Archetype {
  public static final int ABSENT = -1;

  /** How many types an error names. */
  private static final int MAX_NAMED = 30;

  /** An entry has its column above this many bits of offset. */
  private static final int OFFSET_BITS = 14;

  private static final int[] NONE = new int[0];

  public final StoredType[] types;

  /** Its place among the world's archetypes. */
  public int index;

  public final int capacity;

  /** Per column: bytes per entity, and where the column starts. These may be longer than types. */
  public final int[] sizes;

  public final int[] offsets;

  /** Per column: which of a chunk's enable masks is its own, or {@link #ABSENT}. */
  public final int[] maskOf;

  public final int masks;

  /** The columns that take space; those whose entries own something outside; the shared ones. */
  public final int[] sizedColumns;

  public final int[] owningColumns;
  public final int[] sharedColumns;

  /** Copies the columns from one of its slots to another. */
  final SlotCopy slotCopy;

  public final int companionColumn;
  public final int linksColumn;
  public final boolean isMeta;
  public final boolean isPrefab;
  public final boolean isDisabled;

  /** Whether its entities were destroyed, and only wait for their cleanup types to be removed. */
  public final boolean isDestroyed;

  public final boolean hasCleanupTypes;

  /** Where its chunks' meta entities live, if it has chunk components. */
  public final @Nullable Archetype meta;

  /** Appended to, and removed from by moving the last into the gap. */
  public final List<Chunk> chunks = new ArrayList<>(0);

  public final Tally created;
  public final Tally destroyed;
  final Tally chunksMade;

  final Flow flow = new Flow(this);

  /** Whether anything that a census shows has changed since {@link #info} was taken. */
  public boolean changed = true;

  public @Nullable ArchetypeInfo info;

  /** The plans that lead on from here, which {@code internal.change} makes and reads. */
  public @Nullable Object plans;

  /** The only segment, if there are no shared types. */
  private final Segment plain = new Segment(this, NONE);

  private final Map<Segment.Key, Segment> segments;

  /** By the id of a class that is often looked up, its entry; 0 until it has been here. */
  private int[] entries = NONE;

  private final ChunkRules rules;

  /** Made when first asked for, since most empty archetypes are never shown. */
  private @Nullable ArchetypeShape shape;

  private @Nullable String id;

  Archetype(
      StoredType[] sorted,
      ChunkRules rules,
      Columns columns,
      boolean isMeta,
      @Nullable Archetype meta) {
    types = sorted;
    this.rules = rules;
    this.isMeta = isMeta;
    this.meta = meta;
    capacity = columns.capacity;
    sizes = columns.sizes;
    offsets = columns.offsets;
    sizedColumns = columns.sizedColumns;
    owningColumns = columns.owningColumns;
    slotCopy = columns.withinChunk;
    int[] enableable = columnsWhere(column -> types[column].description.enableable());
    masks = enableable.length;
    maskOf = masks == 0 ? columns.noMasks : Arrays.copyOf(columns.noMasks, types.length);
    for (int mask = 0; mask < masks; mask++) {
      maskOf[enableable[mask]] = mask;
    }
    sharedColumns = columnsWhere(column -> types[column].kind == ComponentKind.SHARED);
    segments = sharedColumns.length == 0 ? Map.of() : new HashMap<>();
    companionColumn = builtIn(CompanionLink.class);
    linksColumn = builtIn(LinkedEntity.class);
    isPrefab = builtIn(Prefab.class) != ABSENT;
    isDisabled = builtIn(Disabled.class) != ABSENT;
    isDestroyed = builtIn(Destroyed.class) != ABSENT;
    hasCleanupTypes = Stream.of(types).anyMatch(type -> type.description.cleanup());
    created = new Tally(Activity.Event.CREATED, types, null, this);
    destroyed = new Tally(Activity.Event.DESTROYED, types, this, null);
    chunksMade = new Tally(Activity.Event.CHUNKS_MADE, types);
  }

  /** What a census shares between its descriptions of this archetype. */
  public ArchetypeShape shape() {
    if (shape == null) {
      shape = shapeOf(rules, Arrays.asList(types));
    }
    return shape;
  }

  /** Its id in a census. */
  public String id() {
    if (id == null) {
      id = shapeOf(rules, Arrays.asList(types)).id();
    }
    return id;
  }

  /** Forgets all that was made from the names of its types. */
  public void renamed() {
    shape = null;
    id = null;
    info = null;
  }

  static ArchetypeShape shapeOf(ChunkRules rules, List<StoredType> types) {
    return new ArchetypeShape(rules, types.stream().map(type -> type.info).toList());
  }

  /** A scan beats a table here: archetypes are short, and there can be 10,000 types. */
  public int columnOf(StoredType type) {
    for (int column = 0; column < types.length; column++) {
      if (types[column] == type) {
        return column;
      }
    }
    return ABSENT;
  }

  /** A type's column, or that it is absent, and where that starts, in one number that is not 0. */
  public int entryFor(StoredType type) {
    int column = columnOf(type);
    return (column + 2) << OFFSET_BITS | (column == ABSENT ? 0 : offsets[column]);
  }

  /** The entry that was kept under an id, or 0. */
  public int entryOf(int id) {
    int[] kept = entries;
    return id < kept.length ? kept[id] : 0;
  }

  public void keepEntry(int id, int entry) {
    if (id >= entries.length) {
      entries = Arrays.copyOf(entries, id + 1);
    }
    entries[id] = entry;
  }

  /** Whether an entry is that of a column, and neither 0 nor that of an absent type. */
  public static boolean isPresent(int entry) {
    return entry >= 2 << OFFSET_BITS;
  }

  public static int columnIn(int entry) {
    return (entry >>> OFFSET_BITS) - 2;
  }

  public static int offsetIn(int entry) {
    return entry & ((1 << OFFSET_BITS) - 1);
  }

  /** For each of its columns, the one with the same type in another archetype, or absent. */
  public int[] columnsIn(Archetype other) {
    int[] columns = new int[types.length];
    // Both have one order, so a column mostly follows the one before.
    int next = 0;
    for (int column = 0; column < types.length; column++) {
      boolean follows = next < other.types.length && other.types[next] == types[column];
      columns[column] = follows ? next : other.columnOf(types[column]);
      next = Math.max(next, columns[column] + 1);
    }
    return columns;
  }

  /** A shared column's position among a segment's values. Shared columns lie side by side. */
  public int sharedPosition(int column) {
    return column - sharedColumns[0];
  }

  /** Whether the companions of its entities are active. */
  public boolean isActive() {
    return !isPrefab && !isDisabled;
  }

  /** The segment of an archetype without shared types. */
  public Segment plainSegment() {
    return plain;
  }

  /** The segment with these shared values. A new one has no chunks yet: see Chunks.dropIfUnused. */
  public Segment segment(int[] values) {
    if (sharedColumns.length == 0) {
      return plain;
    }
    return segments.computeIfAbsent(
        new Segment.Key(values), key -> new Segment(this, key.values()));
  }

  void forget(Segment segment) {
    segments.remove(new Segment.Key(segment.values));
  }

  /** The segments of an archetype with shared types. */
  public int sharedSegments() {
    return segments.size();
  }

  /** The column of one of the engine's own types, or {@link #ABSENT}. */
  public int builtIn(Class<?> declared) {
    for (int column = 0; column < types.length; column++) {
      if (Types.is(types[column], declared)) {
        return column;
      }
    }
    return ABSENT;
  }

  private int[] columnsWhere(IntPredicate test) {
    int[] columns = IntStream.range(0, types.length).filter(test).toArray();
    return columns.length == 0 ? NONE : columns;
  }

  @Override
  public String toString() {
    String rest = types.length > MAX_NAMED ? " and " + (types.length - MAX_NAMED) + " more" : "";
    return Stream.of(types)
        .limit(MAX_NAMED)
        .map(type -> type.name)
        .collect(Collectors.joining(", ", "[", rest + "]"));
  }
}
