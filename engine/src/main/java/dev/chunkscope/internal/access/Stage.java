package dev.chunkscope.internal.access;

import java.lang.foreign.MemorySegment;

/**
 * Carries a value between a record and a chunk, as <em>words</em> of eight bytes, of which the last
 * may be shorter. Code {@linkplain OutOfLine out of line} touches the chunk, and its caller only
 * the record's fields. The first word passes between them as a long, and the rest wait here. One
 * thread uses a stage.
 */
public final class Stage {
  private static final int SMALL_WORDS = 16;

  private final long[] small = new long[SMALL_WORDS];
  private long[] large = small;

  /** The value that starts with a word, and goes on here. */
  public Object read(Accessor accessor, long first) {
    return accessor.unpack(first, wordsFor(accessor.size()), 0);
  }

  /** Takes a value, and returns its first word. */
  public long write(Accessor accessor, Object value) {
    return accessor.pack(value, wordsFor(accessor.size()), 0);
  }

  /** Takes a value's bytes, and returns its first word. */
  public long copyFrom(MemorySegment source, long at, int size) {
    if (size > 2 * Long.BYTES) {
      load(source, at, size, wordsFor(size), 0);
    } else if (size > Long.BYTES) {
      small[1] = Bytes.word(source, at + Long.BYTES, size - Long.BYTES);
    }
    return Bytes.word(source, at, size);
  }

  /** Gives the bytes of the value that starts with a word, and goes on here. */
  public void copyTo(MemorySegment target, long at, int size, long first) {
    if (size > 2 * Long.BYTES) {
      store(wordsFor(size), 0, target, at, size);
    } else if (size > Long.BYTES) {
      Bytes.setWord(target, at + Long.BYTES, small[1], size - Long.BYTES);
    }
    Bytes.setWord(target, at, first, size);
  }

  public static int wordsIn(int size) {
    return Math.ceilDiv(size, Long.BYTES);
  }

  /** Copies a value's bytes to an array of words, from an index on. */
  static void load(MemorySegment source, long at, int size, long[] words, int from) {
    for (int done = 0; done < size; done += Long.BYTES) {
      words[from + done / Long.BYTES] = Bytes.word(source, at + done, size - done);
    }
  }

  /** The reverse of {@link #load}. */
  static void store(long[] words, int from, MemorySegment target, long at, int size) {
    for (int done = 0; done < size; done += Long.BYTES) {
      Bytes.setWord(target, at + done, words[from + done / Long.BYTES], size - done);
    }
  }

  private long[] wordsFor(int size) {
    return size <= SMALL_WORDS * Long.BYTES ? small : large(size);
  }

  private long[] large(int size) {
    if (large.length < wordsIn(size)) {
      large = new long[wordsIn(size)];
    }
    return large;
  }
}
