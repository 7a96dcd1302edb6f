package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.ColumnWindow;
import dev.chunkscope.internal.access.FloatWindow;
import dev.chunkscope.internal.access.Window;
import dev.chunkscope.internal.query.Selected;
import dev.chunkscope.internal.query.Walk;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.iteration.FloatSpan;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The chunk that a query is visiting. The view and what it hands out are valid only during that
 * visit. Slots run from 0 to {@link #count()}.
 */
public final class ChunkView {
  /** A column or span that was handed out. It is handed out again for the next chunk. */
  private static final class Opened {
    final Class<?> declared;
    final StoredType type;
    final boolean writable;
    final Window window;

    /** The window's elements per entity: 1 for records, else the number of floats. */
    final int perSlot;

    Opened(Class<?> declared, StoredType type, boolean writable, boolean floats) {
      this.declared = declared;
      this.type = type;
      this.writable = writable;
      window = floats ? new FloatWindow(writable) : ColumnWindow.of(declared, writable);
      perSlot = floats ? type.size / Float.BYTES : 1;
    }
  }

  private final World world;
  private final Store store;

  /** Null outside a parallel query. */
  private final @Nullable ParallelAccess access;

  final BufferAccess buffers;
  private final Walk walk;
  private final OtherEntities others;
  private final Thread visitor = Thread.currentThread();
  private Opened[] opened = new Opened[0];
  private @Nullable Chunk chunk;
  private long low;
  private long high;

  ChunkView(World world, Walk walk, @Nullable ParallelAccess access) {
    this.world = world;
    this.walk = walk;
    this.access = access;
    store = world.store;
    buffers = access == null ? world.lookups.ownersBuffers() : new BufferAccess(store, access);
    others = new OtherEntities(world, this, access);
  }

  ChunkView pointAt(Chunk next, long lowSlots, long highSlots) {
    expire();
    chunk = next;
    low = lowSlots;
    high = highSlots;
    return this;
  }

  void expire() {
    chunk = null;
    for (Opened each : opened) {
      each.window.expire();
    }
  }

  /** The number of entities in the chunk, whether they {@linkplain #matches match} or not. */
  public int count() {
    return chunk().count;
  }

  /** Whether the entity in a slot matches the query. Only enableable types can make it not. */
  public boolean matches(int slot) {
    return Selected.contains(low, high, checked(slot));
  }

  /** The entity in a slot. */
  public Entity entity(int slot) {
    return Bytes.entityOf(chunk().idAt(checked(slot)));
  }

  /** Whether the chunk's archetype has a type. */
  public boolean has(Class<?> type) {
    return chunk().archetype.columnOf(store.types.of(type)) != Archetype.ABSENT;
  }

  /** A data column, for reading. */
  @SuppressWarnings("unchecked") // The window was made for this class.
  public <T extends Record> Column<T> read(Class<T> type) {
    return (Column<T>) open(type, false, false);
  }

  /** A data column, for reading and writing. Taking it marks the column as changed. */
  @SuppressWarnings("unchecked") // The window was made for this class.
  public <T extends Record> Column<T> write(Class<T> type) {
    return (Column<T>) open(type, true, false);
  }

  /** A data column that has only float fields, for reading. */
  public FloatSpan readFloats(Class<? extends Record> type) {
    return (FloatSpan) open(type, false, true);
  }

  /** A data column that has only float fields, for writing. Taking it marks it as changed. */
  public FloatSpan writeFloats(Class<? extends Record> type) {
    return (FloatSpan) open(type, true, true);
  }

  /** The chunk's value of a shared or chunk component. */
  public <T> T get(Class<T> type) {
    StoredType stored = store.types.of(type);
    if (stored.kind != ComponentKind.SHARED && stored.kind != ComponentKind.CHUNK) {
      throw Cells.wrongKind(stored, "It has a value for each slot, so say which.");
    }
    return get(0, type);
  }

  /** Any component of the entity in a slot but a buffer. For data, a column is faster. */
  public <T> T get(int slot, Class<T> type) {
    return world.cells.read(chunk(), columnOf(store.types.of(type)), checked(slot), type);
  }

  /** Sets the chunk's value of a chunk component. */
  public void set(Record chunkComponent) {
    StoredType type = store.types.of(chunkComponent.getClass());
    if (type.kind != ComponentKind.CHUNK) {
      throw Cells.wrongKind(type, "Only a @ChunkComponent is set for a whole chunk.");
    }
    world.cells.write(chunk(), columnOf(writing(type)), 0, chunkComponent);
  }

  /** The buffer of the entity in a slot. */
  public <T extends Record> DynamicBuffer<T> buffer(int slot, Class<T> element) {
    return DynamicBuffer.of(buffers, chunk(), checked(slot), element);
  }

  /** Whether a component of the entity in a slot is switched on. */
  public boolean isEnabled(int slot, Class<?> type) {
    return chunk().isEnabled(columnOf(store.types.of(type)), checked(slot));
  }

  /** Switches an {@link Enableable} component of the entity in a slot on or off. */
  public void setEnabled(int slot, Class<?> type, boolean enabled) {
    world.cells.setEnabled(
        chunk(), columnOf(writing(store.types.of(type))), checked(slot), enabled);
  }

  /** Reads entities outside this chunk, which a parallel query cannot do through the world. */
  public OtherEntities others() {
    return others;
  }

  void checkVisiting() {
    chunk();
  }

  private StoredType writing(StoredType type) {
    if (access != null) {
      access.writes(type);
    }
    return type;
  }

  private Window open(Class<?> declared, boolean writable, boolean floats) {
    Opened column = find(declared, writable, floats);
    Chunk current = chunk();
    int index = columnOf(column.type);
    if (writable) {
      current.written[index] = store.counters.version;
    }
    walk.readAhead(current, index);
    column.window.pointAt(
        current.memory, current.archetype.offsets[index], current.count * column.perSlot);
    return column.window;
  }

  private Opened find(Class<?> declared, boolean writable, boolean floats) {
    for (Opened each : opened) {
      if (each.declared == declared
          && each.writable == writable
          && (each.window instanceof FloatWindow) == floats) {
        return each;
      }
    }
    return openFirst(declared, writable, floats);
  }

  private Opened openFirst(Class<?> declared, boolean writable, boolean floats) {
    StoredType type = store.types.of(declared);
    if (type.kind != ComponentKind.DATA) {
      throw Cells.wrongKind(type, "Only data has a column: use get or buffer.");
    }
    List<Struct.Field> fields = type.description.struct().orElseThrow().fields();
    if (floats && !fields.stream().allMatch(field -> field.type() == FieldType.FLOAT)) {
      throw new IllegalArgumentException(
          type + " has fields that are not floats. Take it as a column, with read or write.");
    }
    Opened made = new Opened(declared, writable ? writing(type) : type, writable, floats);
    opened = Arrays.copyOf(opened, opened.length + 1);
    opened[opened.length - 1] = made;
    return made;
  }

  private int columnOf(StoredType type) {
    return Cells.columnOf(chunk(), 0, type);
  }

  private int checked(int slot) {
    return Objects.checkIndex(slot, chunk().count);
  }

  private Chunk chunk() {
    Chunk current = chunk;
    if (current == null) {
      throw Window.stale("chunk view");
    }
    if (visitor != Thread.currentThread()) {
      throw new IllegalStateException(
          "A chunk view belongs to the thread that visits it. Use forEachChunkInParallel for more.");
    }
    return current;
  }
}
