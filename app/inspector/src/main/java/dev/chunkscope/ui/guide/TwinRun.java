package dev.chunkscope.ui.guide;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.input.Progress;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.state.Moment;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A sample and its fix, both run to the same frame.
 *
 * @param faultNanos what a frame of the one with the fault takes, on average
 */
record TwinRun(Place.Comparison pair, long faultNanos, long fixNanos) {
  static final int FRAMES = 300;

  /** A frame does the same work in each round, so its least time is the one without noise. */
  private static final int ROUNDS = 3;

  /** Two times that are closer than this are as likely to differ by chance. */
  private static final double MIN_DIFFERENCE = 0.1;

  /** Runs them on the calling thread, in worlds of their own. */
  static TwinRun of(Sample fault, Sample fix, Progress progress) {
    long[][] least = new long[2][FRAMES];
    Stream.of(least).forEach(frames -> Arrays.fill(frames, Long.MAX_VALUE));
    for (int round = 0; round < ROUNDS; round++) {
      Simulation one = fault.start(WorldOptions.defaults());
      try (World _ = one.world()) {
        Simulation other = fix.start(WorldOptions.defaults());
        try (World _ = other.world()) {
          // Frame by frame, so that a busy moment of the machine slows both.
          for (int frame = 0; frame < FRAMES; frame++) {
            progress.report("timing both", (long) round * FRAMES + frame, ROUNDS * FRAMES);
            least[0][frame] = Math.min(least[0][frame], timeFrame(one));
            least[1][frame] = Math.min(least[1][frame], timeFrame(other));
          }
        }
      }
    }

    return new TwinRun(
        new Place.Comparison(momentOf(fault, progress), momentOf(fix, progress)),
        LongStream.of(least[0]).sum() / FRAMES,
        LongStream.of(least[1]).sum() / FRAMES);
  }

  /** What the fix does to memory and to time. */
  String text() {
    double change = (double) (fixNanos - faultNanos) / Math.max(1, faultNanos);
    return "With the fix: %s → %s, and a frame %s → %s (%s)."
        .formatted(
            Units.bytes(WorldLedger.totalBytes(pair.before().census())),
            Units.bytes(WorldLedger.totalBytes(pair.after().census())),
            millisOf(faultNanos),
            millisOf(fixNanos),
            Math.abs(change) < MIN_DIFFERENCE
                ? "about the same"
                : Formats.percent(Math.abs(change)) + (change < 0 ? " less" : " more"));
  }

  private static String millisOf(long nanos) {
    return String.format(Locale.ROOT, "%.3f ms", (double) nanos / 1e6);
  }

  private static long timeFrame(Simulation simulation) {
    long start = System.nanoTime();
    simulation.update(Samples.TIME_STEP);
    return System.nanoTime() - start;
  }

  /** One more run, which is watched, so that its census has each system's time. */
  private static Moment momentOf(Sample sample, Progress progress) {
    try (OpenedWorld opened =
        AnySource.open("sample:" + sample.name(), OpenOptions.DEFAULT.withFrames(FRAMES), progress)
            .getFirst()) {
      return new Moment(sample.name() + ", frame " + FRAMES, opened.census());
    }
  }
}
