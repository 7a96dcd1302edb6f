package dev.chunkscope.live;

import dev.chunkscope.link.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Gives each kind of row a number, to pack rows into {@link Counters} and back. */
final class RowNumbers {
  /** A game can make archetypes without end. Past this many keys, rows about new ones are lost. */
  private static final int MAX_ARCHETYPE_KEYS = 60_000;

  private static final int MAX_KEYS = 80_000;
  private static final int KEY_BYTES = 200;
  private static final Set<Row.Kind> ABOUT_ARCHETYPES =
      Set.of(Row.Kind.FLOW, Row.Kind.MOVE, Row.Kind.SITE);

  private final Map<Row.Key, Integer> numbers = new HashMap<>();
  private final List<Row.Key> keys = new ArrayList<>();

  synchronized Counters pack(List<Row> rows) {
    long[] words = new long[rows.size() * Row.MAX_NUMBERS];
    int length = 0;
    for (Row row : rows) {
      int number = numberOf(row.key());
      for (int i = 0; number >= 0 && i < row.key().kind().numbers; i++) {
        // The first is kept even if it is 0: no garbage is not the same as unknown garbage.
        if (i == 0 || row.number(i) > 0) {
          words[length++] = Counters.word(number * Row.MAX_NUMBERS + i, row.number(i));
        }
      }
    }
    return new Counters(1, words, length);
  }

  /** The rows of these spans, added up, without those that are all zero. */
  List<Row> sum(List<Span> spans) {
    List<Row.Key> known = keys();
    long[] totals = new long[known.size() * Row.MAX_NUMBERS];
    spans.forEach(span -> span.counters().addTo(totals));
    List<Row> rows = new ArrayList<>();
    for (int number = 0; number < known.size(); number++) {
      int first = number * Row.MAX_NUMBERS;
      long[] sums = Arrays.copyOfRange(totals, first, first + Row.MAX_NUMBERS);
      if (Arrays.stream(sums).anyMatch(sum -> sum != 0)) {
        rows.add(new Row(known.get(number), sums));
      }
    }
    return rows;
  }

  /** Where the first number of a row is in a {@link Counters}; empty if it never counted. */
  synchronized OptionalInt placeOf(Row.Key key) {
    Integer number = numbers.get(key);
    return number == null ? OptionalInt.empty() : OptionalInt.of(number * Row.MAX_NUMBERS);
  }

  synchronized long bytes() {
    return (long) KEY_BYTES * keys.size();
  }

  private synchronized List<Row.Key> keys() {
    return List.copyOf(keys);
  }

  private int numberOf(Row.Key key) {
    Integer known = numbers.get(key);
    if (known != null) {
      return known;
    }
    if (keys.size() >= (ABOUT_ARCHETYPES.contains(key.kind()) ? MAX_ARCHETYPE_KEYS : MAX_KEYS)) {
      return -1;
    }
    numbers.put(key, keys.size());
    keys.add(key);
    return keys.size() - 1;
  }
}
