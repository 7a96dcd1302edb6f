package dev.chunkscope.appbenchmarks;

import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.input.Progress;
import dev.chunkscope.live.Watch;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.remote.LiveGame;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.WorldOptions;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * What the probe costs a battlefield's own thread. Three copies of the game run the same frames in
 * turn, 60 a second, so that the machine's load falls on all alike.
 */
final class ProbeCost {
  private static final long FRAME_NANOS = 1_000_000_000 / 60;
  private static final int FRAMES_TO_LEVEL_OFF = 1000;
  private static final List<String> MODES = List.of("None", "Listening", "With a client");
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private ProbeCost() {}

  static Table table(boolean quick) {
    List<Simulation> games = Stream.generate(ProbeCost::battlefield).limit(MODES.size()).toList();
    long[] nanos;
    int frames = quick ? 900 : 9_000;
    // The client finds its game by the name, which the second probe would make ambiguous.
    try (Probe _ = Probe.listen(games.get(2));
        Watch client = new LiveGame("live:battlefield", OpenOptions.DEFAULT).watches().getFirst();
        Probe _ = Probe.listen(games.get(1))) {
      run(games, FRAMES_TO_LEVEL_OFF, 0);
      client.awaitReport(Progress.NONE);
      nanos = run(games, frames, FRAME_NANOS);
      if (client.report().mode() != Watch.Mode.PLAYING) {
        throw new IllegalStateException("The client was lost: " + client.report().note());
      }
    } finally {
      games.forEach(game -> game.world().close());
    }
    Table table =
        new Table(
            "The probe, on the thread of a battlefield",
            "Probe",
            "ms in update",
            "Added to update",
            "Of a frame at 60 a second");
    for (int mode = 0; mode < MODES.size(); mode++) {
      double added = (double) (nanos[mode] - nanos[0]);
      table.row(
          MODES.get(mode),
          nanos[mode] / 1e6 / frames,
          percent(added / nanos[0]),
          percent(added / frames / FRAME_NANOS));
    }
    return table;
  }

  private static Simulation battlefield() {
    return Samples.named("battlefield").orElseThrow().start(WorldOptions.defaults());
  }

  /** The processor time of each game's updates. They take turns to go first. */
  private static long[] run(List<Simulation> games, int frames, long period) {
    long[] nanos = new long[games.size()];
    for (int frame = 0; frame < frames; frame++) {
      long due = System.nanoTime() + period;
      for (int turn = 0; turn < games.size(); turn++) {
        int game = (frame + turn) % games.size();
        long start = THREADS.getCurrentThreadCpuTime();
        games.get(game).update(Samples.TIME_STEP);
        nanos[game] += THREADS.getCurrentThreadCpuTime() - start;
      }
      LockSupport.parkNanos(due - System.nanoTime());
    }
    return nanos;
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%+.2f%%", 100 * share);
  }
}
