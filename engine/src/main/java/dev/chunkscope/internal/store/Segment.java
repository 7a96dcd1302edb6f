package dev.chunkscope.internal.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chunks of one archetype with one combination of shared values. */
public final class Segment {
  /** A combination of shared values, as a key. */
  @SuppressWarnings("ArrayRecordComponent") // Compared by content below, and never changed.
  record Key(int[] values) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Arrays.equals(values, key.values);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (int value : values) {
        hash = (hash + value) * 0x9e3779b9; // Small indices would collide under Arrays.hashCode.
      }
      return hash;
    }
  }

  public final Archetype archetype;

  /** An index into the world's shared values for each shared type. */
  public final int[] values;

  /**
   * The chunks with room, in the order in which Unity picks them. Without shared types they are
   * appended, and removed by moving the last into the gap. With shared types each takes the lowest
   * free number, and leaves a gap.
   */
  private final List<@Nullable Chunk> open = new ArrayList<>(0);

  /** With shared types, the numbers in {@link #open} that have a chunk. */
  private final @Nullable BitSet taken;

  public int chunks;

  Segment(Archetype archetype, int[] values) {
    this.archetype = archetype;
    this.values = values;
    taken = values.length == 0 ? null : new BitSet(0);
  }

  /** The chunk in which the next entity goes, if any has room. */
  public @Nullable Chunk firstOpen() {
    return open.isEmpty() ? null : open.get(taken == null ? 0 : taken.nextSetBit(0));
  }

  /** The chunks with room. */
  public List<Chunk> openChunks() {
    List<Chunk> found = new ArrayList<>();
    for (Chunk chunk : open) {
      if (chunk != null) {
        found.add(chunk);
      }
    }
    return found;
  }

  /** How many of this many arrivals find no room in the chunks that there are. */
  long withoutRoom(long arrivals) {
    long left = arrivals;
    int first = taken == null ? 0 : Math.max(0, taken.nextSetBit(0));
    for (int number = first; left > 0 && number < open.size(); number++) {
      Chunk chunk = open.get(number);
      left -= chunk == null ? 0 : chunk.room();
    }
    return Math.max(0, left);
  }

  void addOpen(Chunk chunk) {
    place(chunk, taken == null ? open.size() : taken.nextClearBit(0));
  }

  void removeOpen(Chunk chunk) {
    if (taken == null) {
      Chunk last = Objects.requireNonNull(open.removeLast());
      if (last != chunk) {
        place(last, chunk.openIndex);
      }
    } else {
      open.set(chunk.openIndex, null);
      taken.clear(chunk.openIndex);
      open.subList(taken.length(), open.size()).clear();
    }
    chunk.openIndex = Chunk.FULL;
  }

  /**
   * Puts the chunks with room where the numbers that a loader gave them say.
   *
   * @param limit more than any number can be
   * @return false if the numbers cannot be right
   */
  public boolean restoreOpenOrder(int limit) {
    List<Chunk> loaded = openChunks();
    open.clear();
    if (taken != null) {
      taken.clear();
    }
    for (Chunk chunk : loaded) {
      if (chunk.openIndex < 0 || chunk.openIndex >= (taken == null ? loaded.size() : limit)) {
        return false;
      }
      place(chunk, chunk.openIndex);
    }
    return openChunks().size() == loaded.size();
  }

  private void place(Chunk chunk, int number) {
    while (open.size() <= number) {
      open.add(null);
    }
    open.set(number, chunk);
    chunk.openIndex = number;
    if (taken != null) {
      taken.set(number);
    }
  }
}
