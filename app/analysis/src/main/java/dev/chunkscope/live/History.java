package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.GrowthHistory;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.link.Rows;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a timeline held at one moment. Immutable. */
public final class History {
  /** The history of a world that does not run. */
  public static final History NONE = new History(List.of(), List.of(), 0, new RowNumbers());

  private static final int GROWTH_POINTS = 32;

  private final List<Span> spans;
  private final List<Census> censuses;
  private final long bytes;
  private final RowNumbers numbers;

  History(List<Span> spans, List<Census> censuses, long bytes, RowNumbers numbers) {
    this.spans = spans;
    this.censuses = censuses;
    this.bytes = bytes;
    this.numbers = numbers;
  }

  /** The counters of every frame, oldest first. */
  public List<Span> spans() {
    return spans;
  }

  /** The kept censuses, oldest first. */
  public List<Census> censuses() {
    return censuses;
  }

  /** An estimate of the heap that all this takes. */
  public long bytes() {
    return bytes;
  }

  /** The kept census that is closest to a frame; of two that are as close, the earlier. */
  public Optional<Census> nearest(long frame) {
    return censuses.stream().min(Comparator.comparingLong(kept -> Math.abs(kept.frame() - frame)));
  }

  /** The spans that hold any of these frames, both ends included. */
  public List<Span> between(long firstFrame, long lastFrame) {
    return spans.stream()
        .filter(span -> span.lastFrame() >= firstFrame && span.firstFrame() <= lastFrame)
        .toList();
  }

  /** What the systems did in these spans. */
  public Activity activityOf(List<Span> some) {
    return Rows.activityOf(framesIn(some), numbers.sum(some));
  }

  /** What the systems cost and did in these spans. */
  public Profile profileOf(List<Span> some) {
    return new Profiles(numbers, some).profile();
  }

  /** The nanoseconds that a system took in a span, as a function of the span. */
  public ToLongFunction<Span> nanosOf(String system) {
    OptionalInt place = numbers.placeOf(Profiles.timeKey(system));
    return span -> place.isPresent() ? span.counters().at(place.getAsInt() + 1) : 0;
  }

  /** The census, with the profile of at most this many frames that led up to it. */
  public Census withProfile(Census census, long frames) {
    List<Span> some =
        between(census.frame() - Math.min(frames, census.frame()) + 1, census.frame());
    return CensusBuilder.copy(census).profile(Optional.of(profileOf(some))).build();
  }

  /** How the archetypes grew up to a census, from a few evenly spaced ones among those before. */
  public static GrowthHistory growthUpTo(Census census, List<Census> others) {
    List<Census> earlier = others.stream().filter(it -> it.frame() < census.frame()).toList();
    int count = Math.min(earlier.size(), GROWTH_POINTS - 1);
    return GrowthHistory.of(
        Stream.concat(
                IntStream.range(0, count).mapToObj(i -> earlier.get(i * earlier.size() / count)),
                Stream.of(census))
            .toList());
  }

  static long framesIn(List<Span> spans) {
    return spans.stream().mapToLong(span -> span.counters().frames).sum();
  }
}
