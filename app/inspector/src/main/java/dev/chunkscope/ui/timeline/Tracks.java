package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.LedgerHistory;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Span;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Ink;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reduces a history to charts. A column of several frames has their peak, so no spike is lost. */
final class Tracks {
  /** The first frames of a JVM are many times slower than the rest, and would flatten them. */
  private static final double TIMES_THAT_FIT = 0.95;

  private final History history;
  private final FrameScale scale;
  private final List<Span> spans;
  private final long shownFrame;

  Tracks(History history, FrameScale scale, long shownFrame) {
    this.history = history;
    this.scale = scale;
    this.shownFrame = shownFrame;
    spans = history.between(scale.frames().first(), scale.frames().last());
  }

  Track memory(LedgerHistory ledgers, Ledger now) {
    LongStream frames =
        IntStream.range(0, scale.columns()).mapToLong(column -> scale.framesOf(column).last());
    List<Ledger> columns = ledgers.at(frames, history.censuses());
    return new Track(
        Figure.TOTAL.title(),
        "The whole world's total, by cause. It is exact at the kept censuses, which the ticks on the axis mark, and a straight line between them.",
        Units.bytes(now.total()),
        5,
        columns.stream().mapToLong(Ledger::total).max().orElse(0),
        Cause.ALL.stream()
            .filter(cause -> columns.stream().anyMatch(ledger -> ledger.bytes(cause) > 0))
            .map(
                cause ->
                    new Track.Band(
                        cause.label(), Ink.of(cause), column -> columns.get(column).bytes(cause)))
            .toList(),
        Units::bytes);
  }

  /** The time of the slowest frame of each column, by system. Those without an ink share a band. */
  Track time(SystemInks coloured) {
    List<String> systems = coloured.timed();
    Map<String, Ink> inks = coloured.inks();
    List<ToLongFunction<Span>> times = systems.stream().map(history::nanosOf).toList();
    ToLongFunction<Span> all = span -> perFrame(times, span);
    List<Optional<Span>> slowest = peaks(all);
    List<Track.Band> bands = new ArrayList<>();
    inks.forEach(
        (system, ink) ->
            bands.add(
                band(
                    system,
                    ink,
                    slowest,
                    span -> perFrame(List.of(history.nanosOf(system)), span))));
    List<ToLongFunction<Span>> others =
        systems.stream().filter(system -> !inks.containsKey(system)).map(history::nanosOf).toList();
    bands.add(band("Other systems", Ink.MUTED, slowest, span -> perFrame(others, span)));
    long[] sorted = slowest.stream().flatMap(Optional::stream).mapToLong(all).sorted().toArray();
    long usual = sorted.length == 0 ? 0 : sorted[(int) (TIMES_THAT_FIT * (sorted.length - 1))];
    return new Track(
        "Frame time",
        "The time of all systems, in the colours of the Timeline's table. The tallest spikes are cut off: point at one for its figures.",
        now(all, Formats::time),
        3,
        usual + usual / 4,
        bands,
        Formats::time);
  }

  Track of(Series series) {
    List<Optional<Span>> peaks = peaks(series::of);
    return new Track(
        series.title,
        series.definition,
        now(series::of, Units::count),
        1,
        peaks.stream().flatMap(Optional::stream).mapToLong(series::of).max().orElse(0),
        List.of(band(series.title, Ink.NEUTRAL, peaks, series::of)),
        Units::count);
  }

  private String now(ToLongFunction<Span> figure, LongFunction<String> format) {
    return history.between(shownFrame, shownFrame).stream()
        .findFirst()
        .map(span -> format.apply(figure.applyAsLong(span)))
        .orElse("–");
  }

  private static long perFrame(Collection<ToLongFunction<Span>> times, Span span) {
    return times.stream().mapToLong(time -> time.applyAsLong(span)).sum() / span.frames();
  }

  private static Track.Band band(
      String name, Ink ink, List<Optional<Span>> spans, ToLongFunction<Span> figure) {
    long[] values =
        spans.stream().mapToLong(span -> span.map(figure::applyAsLong).orElse(0L)).toArray();
    return new Track.Band(name, ink, column -> values[column]);
  }

  /** For each column, the span in which a figure is highest. */
  private List<Optional<Span>> peaks(ToLongFunction<Span> figure) {
    List<Optional<Span>> peaks =
        new ArrayList<>(Collections.nCopies(scale.columns(), Optional.empty()));
    long[] highest = new long[scale.columns()];
    for (Span span : spans) {
      long value = figure.applyAsLong(span);
      for (int column = scale.columnOf(span.firstFrame());
          column <= scale.columnOf(span.lastFrame());
          column++) {
        if (value >= highest[column]) {
          highest[column] = value;
          peaks.set(column, Optional.of(span));
        }
      }
    }
    return peaks;
  }
}
