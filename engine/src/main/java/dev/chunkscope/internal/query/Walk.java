package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass over the chunks that have a matching entity. It makes no garbage. */
public final class Walk {
  /** A value in fewer than this share of the chunks is found through its own list of them. */
  private static final double MAX_LISTED_SHARE = 0.125;

  private static final Comparator<Chunk> STORAGE_ORDER =
      Comparator.<Chunk>comparingInt(chunk -> chunk.archetype.index)
          .thenComparingInt(chunk -> chunk.index);

  /** An ArrayList, as all candidates are, so that calls on them have one target. */
  private static final List<Chunk> NO_CHUNKS = new ArrayList<>(0);

  private final Store store;
  private final Matcher matcher;
  private Filter filter = Filter.EVERYTHING;
  private int[] sharedValues = new int[0];
  private long since;

  /** The chunks to try: those of one archetype, or all that hold a shared value. */
  private List<Chunk> candidates = NO_CHUNKS;

  private int nextArchetype;
  private int nextChunk;
  private long chunks;
  private long entities;
  private long slots;

  /** Which slots of the current chunk match: 0 to 63, and 64 to 127. */
  public long low;

  public long high;

  Walk(Store store, Matcher matcher) {
    this.store = store;
    this.matcher = matcher;
  }

  void start(Filter wanted) {
    filter = wanted;
    since = store.counters.actor().lastRun;
    candidates = NO_CHUNKS;
    nextArchetype = 0;
    nextChunk = 0;
    chunks = 0;
    entities = 0;
    slots = 0;
    if (wanted.sharedTypes.length > 0) {
      findSharedValues();
    }
  }

  private void findSharedValues() {
    sharedValues = new int[filter.sharedTypes.length];
    for (int i = 0; i < sharedValues.length; i++) {
      StoredType type = filter.sharedTypes[i];
      SharedValues.Entry entry = store.shared.find(type, type.canonical(filter.sharedValues[i]));
      sharedValues[i] = entry == null ? Archetype.ABSENT : entry.index;
      store.counters.addFilter(type);
      narrowTo(entry);
    }
  }

  /** Tries only the holders of a value, if they are few. A value that is not stored has none. */
  private void narrowTo(SharedValues.@Nullable Entry value) {
    boolean narrowed = nextArchetype == Integer.MAX_VALUE;
    double limit = narrowed ? candidates.size() : store.chunks.inUse * MAX_LISTED_SHARE;
    if (value == null || value.chunks < limit) {
      Chunk[] holders = value == null ? new Chunk[0] : value.holders();
      Arrays.sort(holders, STORAGE_ORDER);
      candidates = new ArrayList<>(Arrays.asList(holders));
      nextArchetype = Integer.MAX_VALUE;
    }
  }

  /** The next chunk, or null at the end. */
  public @Nullable Chunk next() {
    while (true) {
      while (nextChunk < candidates.size()) {
        Chunk chunk = candidates.get(nextChunk++);
        Matcher.Match match = matcher.matchOf(chunk.archetype);
        if (match != null && passesFilter(chunk) && selectSlots(match, chunk)) {
          chunks++;
          entities += chunk.count;
          slots += chunk.archetype.capacity;
          return chunk;
        }
      }
      Archetype archetype = matcher.next(nextArchetype);
      if (archetype == null) {
        return null;
      }
      candidates = archetype.chunks;
      nextArchetype = archetype.index + 1;
      nextChunk = 0;
    }
  }

  /** The matching entities in the current chunk. */
  public int count() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  /** All that is still to come, for a caller that is going to change it. */
  public List<Selected> toList() {
    List<Selected> selection = new ArrayList<>();
    for (Chunk chunk = next(); chunk != null; chunk = next()) {
      selection.add(new Selected(chunk, low, high));
    }
    return selection;
  }

  /** Call it for each column that is about to be used in the current chunk. */
  public void readAhead(Chunk chunk, int column) {
    if (matcher.lastChunks >= ReadAhead.FROM_CHUNKS) {
      ReadAhead.before(chunk, column);
    }
  }

  /** Counts the chunks walked so far in this frame's activity. */
  public void record() {
    matcher.lastChunks = chunks;
    store.counters.addWalk(matcher.walks, chunks, entities, slots);
  }

  /** Gives it back for the next walk. */
  public void end() {
    matcher.spare = this;
  }

  private boolean passesFilter(Chunk chunk) {
    for (int i = 0; i < filter.sharedTypes.length; i++) {
      if (chunk.sharedValue(chunk.archetype.columnOf(filter.sharedTypes[i])) != sharedValues[i]) {
        return false;
      }
    }
    for (StoredType type : filter.changed) {
      if (chunk.changedSince(chunk.archetype.columnOf(type), since)) {
        return true;
      }
    }
    return filter.changed.length == 0;
  }

  private boolean selectSlots(Matcher.Match match, Chunk chunk) {
    low = firstBits(chunk.count);
    high = firstBits(chunk.count - Long.SIZE);
    if (match.dependsOnBits()) {
      low &= matching(match, chunk.disabled, 0);
      high &= matching(match, chunk.disabled, 1);
    }
    return (low | high) != 0;
  }

  private static long firstBits(int count) {
    return count <= 0 ? 0 : count >= Long.SIZE ? -1L : (1L << count) - 1;
  }

  private static long matching(Matcher.Match match, long[] disabled, int half) {
    long bits = match.any().length == 0 ? -1L : 0;
    for (int mask : match.any()) {
      bits |= ~disabled[Chunk.wordOf(mask) + half];
    }
    for (int mask : match.all()) {
      bits &= ~disabled[Chunk.wordOf(mask) + half];
    }
    for (int mask : match.none()) {
      bits &= disabled[Chunk.wordOf(mask) + half];
    }
    return bits;
  }
}
