package dev.chunkscope.internal.store;

import java.util.Arrays;

/** For each entity index, the current version and where the entity is, in one long. */
public final class EntityTable {
  /** The place of an index that no entity has. */
  public static final int NOWHERE = -1;

  private static final long PLACE_BITS = 0xffff_ffffL;
  private static final long ONE_VERSION = 1L << 32;

  /** The version in the high half, the place in the low. A free index has its next version. */
  private long[] entries = new long[64];

  private int size;

  /** The indices to reuse, last freed on top. */
  public final IntStack free = new IntStack();

  /** Gives an id to a new entity at a place. */
  public long create(int place) {
    int index;
    if (free.isEmpty()) {
      if (size == entries.length) {
        entries = Arrays.copyOf(entries, size + Math.min(size, Integer.MAX_VALUE - 8 - size));
      }
      index = size++;
      entries[index] = ONE_VERSION;
    } else {
      index = free.pop();
    }
    long version = entries[index] & ~PLACE_BITS;
    entries[index] = version | place;
    return version | index;
  }

  public void move(long id, int place) {
    entries[(int) id] = (id & ~PLACE_BITS) | place;
  }

  public void destroy(long id) {
    long next = (id & ~PLACE_BITS) + ONE_VERSION;
    // Version 0 is Entity.NONE's, so a version that wraps around skips it.
    entries[(int) id] = (next == 0 ? ONE_VERSION : next) | PLACE_BITS;
    free.push((int) id);
  }

  public int placeOf(int index, int version) {
    if (index < 0 || index >= size) {
      return NOWHERE;
    }
    long entry = entries[index];
    return (int) (entry >>> 32) == version ? (int) entry : NOWHERE;
  }

  public int placeOf(long id) {
    return placeOf((int) id, (int) (id >>> 32));
  }

  /** The indices ever used. */
  public int size() {
    return size;
  }

  public int alive() {
    return size - free.size();
  }

  public int versionAt(int index) {
    return (int) (entries[index] >>> 32);
  }

  /** Starts loading a table of this size, each index of which must then be {@link #restore}d. */
  public void expect(int indices) {
    entries = new long[Math.max(indices, entries.length)];
    size = indices;
  }

  /** Puts an entity back, or a free index if it is nowhere. False if the id cannot be right. */
  public boolean restore(long id, int place) {
    int index = (int) id;
    if (index < 0 || index >= size || entries[index] != 0 || (id & ~PLACE_BITS) == 0) {
      return false;
    }
    entries[index] = (id & ~PLACE_BITS) | (place & PLACE_BITS);
    if (place == NOWHERE) {
      free.push(index);
    }
    return true;
  }
}
