package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.Window;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.iteration.BufferView;
import dev.chunkscope.iteration.Row;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One slot of the chunk that a query is in. It reaches any component, by looking its column up. */
final class QueryRow implements Row, IntFunction<Row> {
  private final World world;

  /** Null between visits. */
  @Nullable Chunk chunk;

  private int slot;

  QueryRow(World world) {
    this.world = world;
  }

  /** Moves to a slot. */
  @Override
  public Row apply(int next) {
    slot = next;
    return this;
  }

  @Override
  public Entity entity() {
    return Bytes.entityOf(chunk().idAt(slot));
  }

  @Override
  public void set(Record component) {
    set((Object) component);
  }

  @Override
  public void set(Object component) {
    Chunk current = chunk();
    StoredType type = world.typeOfValue(component);
    if (type.kind == ComponentKind.SHARED) {
      throw world.store.guard.refusal("set the shared " + type + " of entity " + entity());
    }
    world.cells.set(current, Cells.columnOf(current, slot, type), slot, component);
  }

  @Override
  public boolean has(Class<?> type) {
    return chunk().archetype.columnOf(world.store.types.of(type)) != Archetype.ABSENT;
  }

  @Override
  public boolean hasEnabled(Class<?> type) {
    return Cells.hasEnabled(chunk(), slot, world.store.types.of(type));
  }

  @Override
  public <T> T get(Class<T> type) {
    return world.cells.read(chunk(), columnOf(type), slot, type);
  }

  @Override
  public <T extends Record> BufferView<T> buffer(Class<T> element) {
    return DynamicBuffer.of(world.lookups.ownersBuffers(), chunk(), slot, element);
  }

  @Override
  public void setEnabled(Class<?> type, boolean enabled) {
    world.cells.setEnabled(chunk(), columnOf(type), slot, enabled);
  }

  private int columnOf(Class<?> type) {
    return Cells.columnOf(chunk(), slot, world.store.types.of(type));
  }

  private Chunk chunk() {
    Chunk current = chunk;
    if (current == null) {
      throw Window.stale("row");
    }
    world.store.guard.checkOwner();
    return current;
  }
}
