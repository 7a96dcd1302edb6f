package dev.chunkscope.internal.store;

import java.util.Arrays;

/** A set of small numbers. Unlike a BitSet it shows its words, so sets combine with no copy. */
public final class Bits {
  private long[] words = new long[0];

  /** Puts a number in the set, or takes it out. */
  public void set(int number, boolean present) {
    int word = number >> 6;
    if (word >= words.length) {
      words = Arrays.copyOf(words, word + 1 + word / 4);
    }
    words[word] = present ? words[word] | 1L << number : words[word] & ~(1L << number);
  }

  /** The bits of the numbers from 64 × {@code index} on. */
  public long word(int index) {
    return index < words.length ? words[index] : 0;
  }

  /** The words that may have a bit. */
  public int words() {
    return words.length;
  }

  public int count() {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  public void clear() {
    words = new long[0];
  }
}
