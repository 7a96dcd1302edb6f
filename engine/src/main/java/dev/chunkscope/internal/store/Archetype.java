package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.layout.ChunkLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One set of component types, its chunk layout, and its chunks. A column is an index into types.
 */
public final class Archetype {
  public static final int ABSENT = -1;

  public final StoredType[] types;
  public final ArchetypeShape shape;
  public final int capacity;

  /** Per column: bytes per entity, and where the column starts. */
  public final int[] sizes;

  public final int[] offsets;

  /** Per column: which of a chunk's enable masks is its own, or {@link #ABSENT}. */
  public final int[] maskOf;

  public final int masks;

  /** The columns that take space; those whose entries own something outside; the shared ones. */
  public final int[] sizedColumns;

  public final int[] owningColumns;
  public final int[] sharedColumns;

  public final int companionColumn;
  public final int linksColumn;
  public final boolean isMeta;
  public final boolean isPrefab;
  public final boolean isDisabled;

  /** Where its chunks' meta entities live, if it has chunk components. */
  public final @Nullable Archetype meta;

  /** Appended to, and removed from by moving the last into the gap. */
  public final List<Chunk> chunks = new ArrayList<>(1);

  public final Tally created;
  public final Tally destroyed;
  final Tally chunksMade;

  /** Whether anything that a census shows has changed since {@link #info} was taken. */
  public boolean changed = true;

  public @Nullable ArchetypeInfo info;

  /** The plans that lead on from here, which {@code internal.change} makes and reads. */
  public @Nullable Object plans;

  /** The only segment, if there are no shared types. */
  private final Segment plain = new Segment(this, new int[0]);

  private final Map<Segment.Key, Segment> segments;

  Archetype(
      List<StoredType> sorted, ArchetypeShape shape, boolean isMeta, @Nullable Archetype meta) {
    types = sorted.toArray(StoredType[]::new);
    this.shape = shape;
    this.isMeta = isMeta;
    this.meta = meta;
    ChunkLayout layout = shape.layout().orElseThrow();
    capacity = layout.capacity();
    sizes = new int[types.length];
    offsets = new int[types.length];
    maskOf = new int[types.length];
    int enableable = 0;
    for (int column = 0; column < types.length; column++) {
      sizes[column] = layout.size(column);
      offsets[column] = layout.offset(column);
      maskOf[column] = types[column].description.enableable() ? enableable++ : ABSENT;
    }
    masks = enableable;
    sizedColumns = columnsWhere(column -> sizes[column] > 0);
    owningColumns = columnsWhere(column -> types[column].ownsOutside());
    sharedColumns = columnsWhere(column -> types[column].kind == ComponentKind.SHARED);
    segments = sharedColumns.length == 0 ? Map.of() : new HashMap<>();
    companionColumn = builtIn(CompanionLink.class);
    linksColumn = builtIn(LinkedEntity.class);
    isPrefab = builtIn(Prefab.class) != ABSENT;
    isDisabled = builtIn(Disabled.class) != ABSENT;
    created = new Tally(Activity.Event.CREATED, types);
    destroyed = new Tally(Activity.Event.DESTROYED, types);
    chunksMade = new Tally(Activity.Event.CHUNKS_MADE, types);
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
    return IntStream.range(0, types.length).filter(test).toArray();
  }

  @Override
  public String toString() {
    return Arrays.toString(types);
  }
}
