package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.harness.Contest;
import dev.chunkscope.benchmarks.harness.Cost;
import dev.chunkscope.benchmarks.harness.Entrant;
import dev.chunkscope.benchmarks.harness.Pass;
import dev.chunkscope.benchmarks.harness.WorkerProcess;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The table of the tower defence: its frame once warm, and its first frames in a fresh JVM. */
public final class WholeGame {
  private static final int CREEPS = 4000;
  private static final int COLD_FRAMES = 120;
  private static final int COLD_STARTS = 3;

  private record ColdStart(double setUpMillis, double firstFrameMillis, int lateFrames) {
    static ColdStart of(Entrant entrant) {
      try (WorkerProcess game = new WorkerProcess(entrant)) {
        List<Pass> frames = game.run(COLD_FRAMES);
        return new ColdStart(
            game.setUp().millis(),
            frames.getFirst().millis(),
            (int) frames.stream().filter(frame -> frame.millis() > 1000.0 / 60).count());
      }
    }
  }

  private WholeGame() {}

  /** Each argument is another build of the engine to measure: a jar, or a folder of classes. */
  public static void main(String[] args) {
    String classPath = System.getProperty("java.class.path");
    List<Entrant> entrants = new ArrayList<>();
    entrants.add(entrant("Chunkscope", classPath));
    entrants.add(entrant("Artemis", classPath));
    for (String engine : args) {
      entrants.add(entrant(new File(engine).getName(), engine + File.pathSeparator + classPath));
    }
    System.out.print(table(entrants));
  }

  private static Entrant entrant(String name, String classPath) {
    return new Entrant(
        name, List.of("-cp", classPath, Workloads.class.getName(), "game", name, "" + CREEPS));
  }

  static Table table(List<Entrant> entrants) {
    Table table =
        new Table(
            "The whole game",
            "Library",
            "Frame, µs",
            "Garbage a frame, B",
            "Set-up, ms",
            "First frame, ms",
            "Late frames");
    Map<String, Cost> warm = new Contest(100, 30, 20).run(entrants);
    List<List<ColdStart>> rounds = new ArrayList<>();
    while (rounds.size() < COLD_STARTS) {
      rounds.add(entrants.stream().map(ColdStart::of).toList());
    }
    for (Entrant entrant : entrants) {
      Cost frame = Objects.requireNonNull(warm.get(entrant.name()));
      List<ColdStart> cold = rounds.stream().map(r -> r.get(entrants.indexOf(entrant))).toList();
      table.row(
          entrant.name(),
          frame.nanos() / 1000,
          (int) frame.garbageBytes(),
          Cost.median(cold, ColdStart::setUpMillis),
          Cost.median(cold, ColdStart::firstFrameMillis),
          (int) Cost.median(cold, ColdStart::lateFrames));
    }
    return table;
  }
}
