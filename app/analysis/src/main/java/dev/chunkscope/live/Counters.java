package dev.chunkscope.live;

import java.util.Arrays;

/**
 * The rows of some frames in one word per number, since the timeline keeps them for every frame.
 * Their keys are kept once, in a {@link RowNumbers}.
 */
public final class Counters {
  private static final int COUNT_BITS = 44;
  private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;
  private static final int OWN_BYTES = 40;

  /** The frames that were counted. A slow watcher loses some. */
  final long frames;

  /** A place above a count, by place, and each place once. */
  private final long[] words;

  /** Takes the first {@code length} of some words, in any order. */
  Counters(long frames, long[] unsorted, int length) {
    this.frames = frames;
    Arrays.sort(unsorted, 0, length);
    int kept = 0;
    for (int i = 0; i < length; i++) {
      if (kept > 0 && placeOf(unsorted[kept - 1]) == placeOf(unsorted[i])) {
        long sum = countOf(unsorted[kept - 1]) + countOf(unsorted[i]);
        unsorted[kept - 1] = word(placeOf(unsorted[i]), sum);
      } else {
        unsorted[kept++] = unsorted[i];
      }
    }
    words = Arrays.copyOf(unsorted, kept);
  }

  static long word(int place, long count) {
    return (long) place << COUNT_BITS | Math.min(count, COUNT_MASK);
  }

  Counters plus(Counters other) {
    long[] both = Arrays.copyOf(words, words.length + other.words.length);
    System.arraycopy(other.words, 0, both, words.length, other.words.length);
    return new Counters(frames + other.frames, both, both.length);
  }

  long at(int place) {
    int found = Arrays.binarySearch(words, word(place, 0));
    int index = found < 0 ? -found - 1 : found;
    return index < words.length && placeOf(words[index]) == place ? countOf(words[index]) : 0;
  }

  void addTo(long[] totals) {
    for (long word : words) {
      totals[placeOf(word)] += countOf(word);
    }
  }

  long bytes() {
    return OWN_BYTES + (long) Long.BYTES * words.length;
  }

  private static int placeOf(long word) {
    return (int) (word >>> COUNT_BITS);
  }

  private static long countOf(long word) {
    return word & COUNT_MASK;
  }
}
