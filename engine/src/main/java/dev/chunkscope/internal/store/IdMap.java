package dev.chunkscope.internal.store;

/** A map from entity ids to numbers, for work that is done too often to box them. */
public final class IdMap {
  /** What {@link #get} gives for an id that is not there. No entity has it as its id. */
  public static final long ABSENT = -1;

  private static final int RUN = 64;

  /** Pairs of an id and its number, in open addressing. No id is 0, which marks a free pair. */
  private long[] pairs = new long[16];

  /** The pairs that are taken, so that clearing costs their number and not the table's size. */
  private final IntStack taken = new IntStack();

  public long get(long id) {
    int at = find(id);
    return pairs[at] == 0 ? ABSENT : pairs[at + 1];
  }

  /** Adds an id that is not there yet. */
  public void put(long id, long number) {
    if (taken.size() * 4 >= pairs.length) {
      grow();
    }
    int at = find(id);
    pairs[at] = id;
    pairs[at + 1] = number;
    taken.push(at);
  }

  public void clear() {
    while (!taken.isEmpty()) {
      pairs[taken.pop()] = 0;
    }
  }

  /** Ids mostly come in runs, which stay side by side here, and so in the processor's cache. */
  private int find(long id) {
    int run = Long.hashCode(id & -RUN) * 0x9e3779b9;
    int last = pairs.length - 1;
    int at =
        ((run >>> Integer.numberOfLeadingZeros(last)) + 2 * (int) (id & (RUN - 1))) & last & ~1;
    while (pairs[at] != 0 && pairs[at] != id) {
      at = (at + 2 * (RUN + 1)) & last;
    }
    return at;
  }

  private void grow() {
    long[] old = pairs;
    pairs = new long[old.length * 2];
    taken.clear();
    for (int at = 0; at < old.length; at += 2) {
      if (old[at] != 0) {
        put(old[at], old[at + 1]);
      }
    }
  }
}
