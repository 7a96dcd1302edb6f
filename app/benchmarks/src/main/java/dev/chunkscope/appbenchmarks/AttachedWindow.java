package dev.chunkscope.appbenchmarks;

import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.inspector.Inspector;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.WorldOptions;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToDoubleFunction;

/**
 * What the window costs a running battlefield. It is the real window, drawn in software with no
 * display. Runs with it and without it take turns on one world, once that has stopped growing.
 */
final class AttachedWindow {
  private static final long SECOND = 1_000_000_000L;
  private static final int FRAMES_TO_LEVEL_OFF = 4000;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /**
   * The milliseconds inside update, which is where the window's censuses are taken.
   *
   * @param thread without the time in which the game's thread waited for a core or the collector
   */
  private record FrameTime(double wall, double thread) {}

  private AttachedWindow() {}

  static Table table(boolean quick) {
    System.setProperty("glass.platform", "headless");
    System.setProperty("prism.order", "sw");
    Table table =
        new Table(
            "Battlefield, ms per frame", "Game", "Clock", "No window", "Attached", "Difference");
    Simulation game = Samples.named("battlefield").orElseThrow().start(WorldOptions.defaults());
    for (int frame = 0; frame < FRAMES_TO_LEVEL_OFF; frame++) {
      game.update(Samples.TIME_STEP);
    }
    try (Inspector _ = Inspector.attach(game)) {
      run(game, 0, quick ? 10 : 40); // Compiles the window's code.
    }
    for (long period : new long[] {0, SECOND / 60}) {
      List<FrameTime> without = new ArrayList<>();
      List<FrameTime> with = new ArrayList<>();
      for (int round = 0; round < (quick ? 2 : 12); round++) {
        run(game, period, 1); // The window is closing.
        without.addAll(run(game, period, 4));
        try (Inspector _ = Inspector.attach(game)) {
          run(game, period, 3); // The window is opening.
          with.addAll(run(game, period, 4));
        }
      }
      String pace = period == 0 ? "flat out" : "60 frames a second";
      compare(table, pace, "wall", FrameTime::wall, without, with);
      compare(table, pace, "the game's thread", FrameTime::thread, without, with);
    }
    game.world().close();
    return table;
  }

  /** Runs the game, and gives its mean frame for each second. */
  private static List<FrameTime> run(Simulation game, long period, int seconds) {
    List<FrameTime> means = new ArrayList<>();
    while (means.size() < seconds) {
      long wall = 0;
      long thread = 0;
      int frames = 0;
      for (long end = System.nanoTime() + SECOND; System.nanoTime() < end; frames++) {
        long start = System.nanoTime();
        long threadStart = THREADS.getCurrentThreadCpuTime();
        if (!game.update(Samples.TIME_STEP)) {
          throw new IllegalStateException("The window paused the game.");
        }
        thread += THREADS.getCurrentThreadCpuTime() - threadStart;
        long took = System.nanoTime() - start;
        wall += took;
        LockSupport.parkNanos(period - took);
      }
      means.add(new FrameTime(wall / 1e6 / frames, thread / 1e6 / frames));
    }
    return means;
  }

  private static void compare(
      Table table,
      String pace,
      String clock,
      ToDoubleFunction<FrameTime> millis,
      List<FrameTime> without,
      List<FrameTime> with) {
    double before = median(without, millis);
    double after = median(with, millis);
    String difference = String.format(Locale.ROOT, "%+.1f%%", 100 * (after / before - 1));
    table.row(pace, clock, before, after, difference);
  }

  private static double median(List<FrameTime> seconds, ToDoubleFunction<FrameTime> millis) {
    return seconds.stream().mapToDouble(millis).sorted().toArray()[seconds.size() / 2];
  }
}
