package dev.chunkscope.live;

import dev.chunkscope.census.build.Profile;
import dev.chunkscope.link.Row;
import dev.chunkscope.link.Rows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** Works out what each system cost over some spans of a timeline. */
final class Profiles {
  private final RowNumbers numbers;
  private final List<Span> spans;

  Profiles(RowNumbers numbers, List<Span> spans) {
    this.numbers = numbers;
    this.spans = spans;
  }

  Profile profile() {
    List<Row> rows = numbers.sum(spans);
    Map<Row.Key, Row> byKey = new HashMap<>();
    rows.forEach(row -> byKey.put(row.key(), row));
    return new Profile(
        Rows.activityOf(History.framesIn(spans), rows),
        rows.stream()
            .map(row -> row.key().system())
            .distinct()
            .map(it -> costOf(it, byKey))
            .toList(),
        rows.stream()
            .filter(row -> row.key().kind() == Row.Kind.SITE)
            .map(Profiles::siteOf)
            .toList());
  }

  static Row.Key timeKey(String system) {
    return new Row.Key(Row.Kind.TIME, system, List.of());
  }

  private Profile.SystemCost costOf(String system, Map<Row.Key, Row> sums) {
    Row time = sums.get(timeKey(system));
    if (time == null || time.number(0) == 0) {
      OptionalLong unknown = OptionalLong.empty();
      return new Profile.SystemCost(system, 0, unknown, unknown, unknown, unknown);
    }
    long runs = time.number(0);
    long[] sorted = runTimes(numbers.placeOf(time.key()).orElseThrow());
    Row.Key garbage = new Row.Key(Row.Kind.GARBAGE, system, List.of());
    long bytes = sums.getOrDefault(garbage, new Row(garbage, 0)).number(0);
    return new Profile.SystemCost(
        system,
        runs,
        OptionalLong.of(time.number(1)),
        OptionalLong.of(percentile(sorted, 50)),
        OptionalLong.of(percentile(sorted, 95)),
        numbers.placeOf(garbage).isPresent()
            ? OptionalLong.of(bytes / runs)
            : OptionalLong.empty());
  }

  /** The time of a run in each frame that had one. Joined frames each count as their mean. */
  private long[] runTimes(int place) {
    LongStream.Builder times = LongStream.builder();
    for (Span span : spans) {
      long runs = span.counters().at(place);
      for (long i = Math.min(runs, span.counters().frames); i > 0; i--) {
        times.add(span.counters().at(place + 1) / runs);
      }
    }
    return times.build().sorted().toArray();
  }

  /** By nearest rank: the least time that this share of the runs stayed within. */
  private static long percentile(long[] sorted, int percent) {
    return sorted[(int) Math.ceilDiv((long) sorted.length * percent, 100) - 1];
  }

  private static Profile.CallSite siteOf(Row row) {
    List<String> names = row.key().names();
    return new Profile.CallSite(
        row.key().system(), names.getFirst(), names.getLast(), row.number(0));
  }
}
