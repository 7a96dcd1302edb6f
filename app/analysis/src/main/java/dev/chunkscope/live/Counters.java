package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An {@link Activity} in one word per counter, since the timeline keeps one for every frame. The
 * names of systems and types are kept once, in a {@link CounterNames}.
 */
public final class Counters {
  private static final int COUNT_BITS = 42;
  private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;
  private static final int OWN_BYTES = 32;

  private final long[] words;

  private Counters(long[] words) {
    this.words = words;
  }

  /** Packs counts by counter number. */
  static Counters of(Map<Integer, Long> counts) {
    return new Counters(
        counts.entrySet().stream()
            .mapToLong(
                count ->
                    (long) count.getKey() << COUNT_BITS | Math.min(count.getValue(), COUNT_MASK))
            .toArray());
  }

  static Counters sum(List<Counters> parts) {
    return of(total(parts));
  }

  /** Counts by counter number, in the order in which they first counted. */
  static Map<Integer, Long> total(List<Counters> parts) {
    Map<Integer, Long> counts = new LinkedHashMap<>();
    for (Counters part : parts) {
      for (long word : part.words) {
        counts.merge((int) (word >>> COUNT_BITS), word & COUNT_MASK, Long::sum);
      }
    }
    return counts;
  }

  long bytes() {
    return OWN_BYTES + (long) Long.BYTES * words.length;
  }
}
