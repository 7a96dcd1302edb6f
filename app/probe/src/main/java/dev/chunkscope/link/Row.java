package dev.chunkscope.link;

import java.util.List;

/** One thing that one system did or cost in a frame, as numbers under a key. */
public final class Row {
  /** The most numbers that a row has. */
  public static final int MAX_NUMBERS = 4;

  /** What a row counts. The stream's page says what each has for names and numbers. */
  public enum Kind {
    TIME(0, 0, 2),
    GARBAGE(0, 0, 1),
    FLOW(1, 1, 4),
    COUNTER(1, 2, 1),
    QUERY(0, Integer.MAX_VALUE, 3),
    MOVE(2, 2, 2),
    FILTER(1, 1, 1),
    SITE(2, 2, 1);

    public final int minNames;
    public final int maxNames;
    public final int numbers;

    Kind(int minNames, int maxNames, int numbers) {
      this.minNames = minNames;
      this.maxNames = maxNames;
      this.numbers = numbers;
    }
  }

  /** What stays the same from frame to frame. */
  public record Key(Kind kind, String system, List<String> names) {}

  private final Key key;
  private final long[] numbers;

  /** Keeps the array, which must not change afterwards. */
  public Row(Key key, long... numbers) {
    this.key = key;
    this.numbers = numbers;
  }

  public Key key() {
    return key;
  }

  public long number(int index) {
    return numbers[index];
  }
}
