package dev.chunkscope.internal.store;

import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.PlaceholderCheck;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and writes one component of one entity, whatever its kind and wherever it is kept. */
public final class Cells {
  private final Store store;

  public Cells(Store store) {
    this.store = store;
  }

  /** The column of a type that the entity in a slot must have. */
  public static int columnOf(Chunk chunk, int slot, StoredType type) {
    int column = chunk.archetype.columnOf(type);
    if (column == Archetype.ABSENT) {
      throw missing(chunk, slot, type);
    }
    return column;
  }

  /** The error for a type that the entity in a slot lacks. */
  public static IllegalArgumentException missing(Chunk chunk, int slot, StoredType type) {
    return new IllegalArgumentException(
        "Entity %s has no %s, only %s. Add it first, or ask whether the entity has it."
            .formatted(Bytes.entityOf(chunk.idAt(slot)), type, chunk.archetype));
  }

  /** Whether the entity in a slot has a type, and it is switched on. */
  public static boolean hasEnabled(Chunk chunk, int slot, StoredType type) {
    int column = chunk.archetype.columnOf(type);
    return column != Archetype.ABSENT && chunk.isEnabled(column, slot);
  }

  public static void requireEnableable(StoredType type) {
    if (!type.description.enableable()) {
      throw new IllegalArgumentException(
          "%s cannot be switched on or off. Mark it @Enableable, or add and remove it."
              .formatted(type));
    }
  }

  /** The error for using a type as a kind that it is not. */
  public static IllegalArgumentException wrongKind(StoredType type, String advice) {
    return new IllegalArgumentException(
        "%s is a %s component. %s".formatted(type, type.kind.label(), advice));
  }

  /** Refuses a value that cannot be stored. Plain data is checked as it is written. */
  public static void check(StoredType type, Object value) {
    switch (type.kind) {
      case DATA, CHUNK, TAG -> {}
      case BUFFER ->
          throw wrongKind(type, "Pass its class to give an entity the buffer, then add elements.");
      case SHARED -> {
        if (type.isPlain() && !(value instanceof RuntimeValue given && given.isStandIn())) {
          type.accessorFor(value).check(value);
        } else {
          PlaceholderCheck.inObject(value);
        }
      }
      case MANAGED -> {
        if (Types.is(type, CompanionLink.class)) {
          throw new IllegalArgumentException(
              "A CompanionLink cannot be added or set. Opt in when you author the entity, with"
                  + " Companions.create.");
        }
        PlaceholderCheck.inObject(value);
      }
    }
  }

  /**
   * The value in a cell. Plain data comes through the accessor; a shared value or an object comes
   * as it is kept, and is null for a managed component without an object.
   */
  public @Nullable Object read(Chunk chunk, int column, int slot, Accessor accessor) {
    StoredType type = chunk.archetype.types[column];
    return switch (type.kind) {
      case DATA, TAG -> accessor.read(chunk.memory, chunk.offsetOf(column, slot));
      case SHARED -> store.shared.get(chunk.sharedValue(column)).value;
      case MANAGED -> store.managed.get(chunk.managedSlot(column, slot));
      case CHUNK -> accessor.read(chunkValue(chunk, type), 0);
      case BUFFER -> throw wrongKind(type, "Reach its elements through buffer(...).");
    };
  }

  /** The value in a cell, as the game's class. */
  public <T> T read(Chunk chunk, int column, int slot, Class<T> declared) {
    StoredType type = chunk.archetype.types[column];
    return type.kind == ComponentKind.DATA
        ? declared.cast(type.accessor.read(chunk.memory, chunk.offsetOf(column, slot)))
        : as(declared, read(chunk, column, slot, type.accessor));
  }

  /** The value in a cell, without the game's class. */
  public RuntimeValue readRuntime(Chunk chunk, int column, int slot) {
    StoredType type = chunk.archetype.types[column];
    Object value = read(chunk, column, slot, type.runtimeAccessor);
    return value == null ? RuntimeValue.standIn(type.description, "none") : type.toRuntime(value);
  }

  /** A shared value or component object as the game's class, which a stand-in cannot be. */
  public static <T> T as(Class<T> declared, @Nullable Object value) {
    if (!declared.isInstance(value)) {
      throw new IllegalStateException(
          ("This %s has no object, only the text \"%s\". Set one, or register a codec for it when"
                  + " you save and load the world.")
              .formatted(declared.getSimpleName(), value == null ? "" : value));
    }
    return declared.cast(value);
  }

  /** Writes any value but a shared one, or throws and changes nothing. */
  public void set(Chunk chunk, int column, int slot, Object value) {
    check(chunk.archetype.types[column], value);
    write(chunk, column, slot, value);
  }

  /** Writes a checked value. A shared value is not written here: it decides the entity's chunk. */
  public void write(Chunk chunk, int column, int slot, Object value) {
    StoredType type = chunk.archetype.types[column];
    switch (type.kind) {
      case DATA -> type.accessorFor(value).write(chunk.memory, chunk.offsetOf(column, slot), value);
      case CHUNK -> type.accessorFor(value).write(chunkValue(chunk, type), 0, value);
      case MANAGED -> {
        store.managed.release(chunk.managedSlot(column, slot));
        chunk.setManagedSlot(column, slot, store.managed.add(value));
      }
      case TAG, SHARED, BUFFER -> {}
    }
    chunk.written[column] = store.counters.version;
  }

  /** Makes cells of stale bytes valid: zero data, empty buffers, no objects. */
  public static void clear(Chunk chunk, int column, int slot, int count) {
    long bytes = (long) count * chunk.archetype.sizes[column];
    if (count == 1 && chunk.archetype.types[column].kind == ComponentKind.BUFFER) {
      chunk.buffer(column, slot).reset();
    } else if (bytes > 0) {
      chunk.memory.asSlice(chunk.offsetOf(column, slot), bytes).fill((byte) 0);
    }
  }

  /** Frees what these cells of an entity own outside the chunk. */
  public void release(Chunk chunk, int[] owningColumns, int slot) {
    for (int column : owningColumns) {
      if (chunk.archetype.types[column].kind == ComponentKind.BUFFER) {
        store.buffers.release(chunk.buffer(column, slot));
      } else {
        store.managed.release(chunk.managedSlot(column, slot));
      }
    }
  }

  public void setEnabled(Chunk chunk, int column, int slot, boolean enabled) {
    requireEnableable(chunk.archetype.types[column]);
    chunk.setOff(chunk.archetype.maskOf[column], slot, !enabled);
    chunk.written[column] = store.counters.version;
  }

  /** The bytes of a chunk component, which its meta entity holds. */
  public MemorySegment chunkValue(Chunk chunk, StoredType type) {
    int place = store.entities.placeOf(chunk.metaEntity);
    Chunk meta = store.chunks.at(place);
    int column = meta.archetype.columnOf(Objects.requireNonNull(type.metaTwin));
    return meta.memory.asSlice(meta.offsetOf(column, Chunk.slotOf(place)), type.size);
  }
}
