package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import org.jspecify.annotations.Nullable;

/**
 * Reads any entity from inside the visit of a chunk, and is valid only there.
 *
 * <p>A parallel query cannot both read a type here and write it, because the result would depend on
 * how the threads ran. Whichever of the two comes second throws, every time.
 */
public final class OtherEntities {
  private final World world;
  private final Store store;
  private final ChunkView view;
  private final @Nullable ParallelAccess access;

  OtherEntities(World world, ChunkView view, @Nullable ParallelAccess access) {
    this.world = world;
    this.view = view;
    this.access = access;
    store = world.store;
  }

  /** As {@link World#isAlive}. */
  public boolean isAlive(Entity entity) {
    view.checkVisiting();
    return store.placeOf(entity) != EntityTable.NOWHERE;
  }

  /** As {@link World#has}. */
  public boolean has(Entity entity, Class<?> type) {
    Chunk chunk = store.chunks.at(locate(entity));
    return chunk.archetype.columnOf(store.types.of(type)) != Archetype.ABSENT;
  }

  /** As {@link World#hasEnabled}. */
  public boolean hasEnabled(Entity entity, Class<?> type) {
    int place = locate(entity);
    return Cells.hasEnabled(store.chunks.at(place), Chunk.slotOf(place), reading(type));
  }

  /** As {@link World#get(Entity, Class)}. */
  public <T> T get(Entity entity, Class<T> type) {
    int place = locate(entity);
    Chunk chunk = store.chunks.at(place);
    int slot = Chunk.slotOf(place);
    return world.cells.read(chunk, Cells.columnOf(chunk, slot, reading(type)), slot, type);
  }

  /** As {@link World#buffer(Entity, Class)}. In a parallel query, only for reading. */
  public <T extends Record> DynamicBuffer<T> buffer(Entity entity, Class<T> element) {
    int place = locate(entity);
    reading(element);
    return DynamicBuffer.of(view.buffers, store.chunks.at(place), Chunk.slotOf(place), element);
  }

  private int locate(Entity entity) {
    view.checkVisiting();
    return store.locate(entity, "read");
  }

  private StoredType reading(Class<?> declared) {
    StoredType type = store.types.of(declared);
    if (access != null) {
      access.readsOthers(type);
    }
    return type;
  }
}
