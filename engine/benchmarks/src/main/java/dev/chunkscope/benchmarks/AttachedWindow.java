package dev.chunkscope.benchmarks;

import dev.chunkscope.inspector.Inspector;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.WorldOptions;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;

/**
 * What the window costs a running battlefield. It is the real window, drawn in software with no
 * display. Runs with it and without it take turns on one world, once that has stopped growing.
 */
final class AttachedWindow {
  private static final long SECOND = 1_000_000_000L;
  private static final int FRAMES_TO_LEVEL_OFF = 4000;

  private AttachedWindow() {}

  static Table table(boolean quick) {
    System.setProperty("glass.platform", "headless");
    System.setProperty("prism.order", "sw");
    Table table =
        new Table(
            "Battlefield, ms per frame", "Game", "No window", "Window attached", "Difference");
    Simulation game = Samples.named("battlefield").orElseThrow().start(WorldOptions.defaults());
    for (int frame = 0; frame < FRAMES_TO_LEVEL_OFF; frame++) {
      game.update(Samples.TIME_STEP);
    }
    for (long period : new long[] {0, SECOND / 60}) {
      double[] without = new double[quick ? 3 : 7];
      double[] with = new double[without.length];
      for (int round = 0; round < with.length; round++) {
        without[round] = meanFrame(game, period, 2 * SECOND);
        try (Inspector _ = Inspector.attach(game)) {
          meanFrame(game, period, (round == 0 ? 8 : 2) * SECOND); // The window is starting.
          with[round] = meanFrame(game, period, 2 * SECOND);
        }
        meanFrame(game, period, SECOND / 2);
      }
      double difference = 100 * (median(with) / median(without) - 1);
      table.row(
          period == 0 ? "flat out" : "60 frames a second",
          median(without),
          median(with),
          String.format(Locale.ROOT, "%+.1f%%", difference));
    }
    game.world().close();
    return table;
  }

  /** The mean time inside update, which is where the window's censuses are taken. */
  private static double meanFrame(Simulation game, long period, long duration) {
    long busy = 0;
    int frames = 0;
    for (long end = System.nanoTime() + duration; System.nanoTime() < end; frames++) {
      long start = System.nanoTime();
      Sized.expect(game.update(Samples.TIME_STEP) ? 1 : 0, 1);
      long took = System.nanoTime() - start;
      busy += took;
      LockSupport.parkNanos(period - took);
    }
    return busy / 1e6 / frames;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
