package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list of entities that keeps 8 bytes for each. */
final class EntityList extends AbstractList<Entity> implements RandomAccess {
  private final long[] ids;

  EntityList(long[] ids) {
    this.ids = ids;
  }

  @Override
  public Entity get(int index) {
    return Bytes.entityOf(ids[index]);
  }

  @Override
  public int size() {
    return ids.length;
  }
}
