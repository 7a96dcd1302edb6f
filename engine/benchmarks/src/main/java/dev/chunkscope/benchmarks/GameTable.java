package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.Measurements.Costs;
import dev.chunkscope.benchmarks.game.Game;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Cost;
import dev.chunkscope.benchmarks.harness.Pass;
import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.benchmarks.harness.WorkerProcess;
import java.util.List;
import java.util.stream.Stream;

/** The table of the whole game: its frame once warm, and its first frames in a fresh JVM. */
final class GameTable {
  private static final Game GAME = Game.TOWER_DEFENCE;
  private static final int ENTITIES = 10_000;

  /** Ten systems take longer to compile than one loop. */
  private static final int CONTEST_LENGTH = 4;

  private static final int COLD_STARTS = 5;
  private static final int COLD_FRAMES = 120;
  private static final double FRAME_MILLIS = 1000.0 / 60;

  private record ColdStart(double setUpMillis, double firstFrameMillis, int lateFrames) {
    static ColdStart of(Entrant entrant) {
      try (WorkerProcess game = new WorkerProcess(entrant.coldCommand(GAME, ENTITIES))) {
        List<Pass> frames = game.run(COLD_FRAMES);
        return new ColdStart(
            game.setUp().millis(),
            frames.getFirst().millis(),
            (int) frames.stream().filter(frame -> frame.millis() > FRAME_MILLIS).count());
      }
    }
  }

  private GameTable() {}

  static Table of(Measurements measure) {
    Table table =
        new Table(
            "The whole game",
            "Library",
            "Frame, µs",
            "Garbage a frame, B",
            "Set-up, ms",
            "First frame, ms",
            "Late frames");
    Costs warm = measure.run(GAME, ENTITIES, GAME.approaches(), CONTEST_LENGTH);
    List<Entrant> entrants = warm.entrants();
    List<List<ColdStart>> rounds =
        Stream.generate(() -> entrants.stream().map(ColdStart::of).toList())
            .limit(COLD_STARTS)
            .toList();
    for (Entrant entrant : entrants) {
      Cost frame = warm.of(entrant);
      List<ColdStart> cold = rounds.stream().map(r -> r.get(entrants.indexOf(entrant))).toList();
      table.row(
          nameOf(entrant),
          frame.nanos() * ENTITIES / 1000,
          (int) Math.round(frame.garbageBytes() * ENTITIES),
          Cost.median(cold, ColdStart::setUpMillis),
          Cost.median(cold, ColdStart::firstFrameMillis),
          (int) Cost.median(cold, ColdStart::lateFrames));
    }
    return table;
  }

  private static String nameOf(Entrant entrant) {
    if (entrant.baseline().isPresent()) {
      return "Baseline";
    }
    return entrant.approach() == Approach.PLAIN ? "Chunkscope" : entrant.approach().heading();
  }
}
