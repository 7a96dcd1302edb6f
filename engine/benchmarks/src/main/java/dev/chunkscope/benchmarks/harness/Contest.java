package dev.chunkscope.benchmarks.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Contenders that take turns at the same work.
 *
 * @param warmUpTurns the turns that each takes before any is counted
 * @param inStep whether all do the same number of passes. If not, each does as many as fill its
 *     turn
 */
public record Contest(int warmUpTurns, int turns, boolean inStep) {
  private static final double TURN_NANOS = 25e6;

  /** Keeps the time between passes, which is not measured, from filling the turn. */
  private static final int MAX_PASSES_PER_TURN = 500;

  /** A contender's JVM, and what it has done. */
  private static final class Contender {
    final WorkerProcess worker;
    final List<Pass> counted = new ArrayList<>();
    int passesPerTurn = 1;

    Contender(List<String> command) {
      worker = new WorkerProcess(command);
    }

    void takeTurn(int count, boolean counts) {
      List<Pass> passes = worker.run(count);
      double fit = TURN_NANOS / Cost.median(passes, Pass::nanos);
      passesPerTurn = Math.clamp(Math.round(fit), 1, MAX_PASSES_PER_TURN);
      if (counts) {
        counted.addAll(passes);
      }
    }
  }

  /**
   * Gives the cost of a pass for each command, in their order.
   *
   * @param commands for each contender, the arguments of {@code java} that start its {@link Worker}
   * @throws IllegalStateException if a contender fails, or their results differ
   */
  public List<Cost> run(List<List<String>> commands) {
    List<Contender> all = commands.stream().map(Contender::new).toList();
    try {
      for (int turn = -warmUpTurns; turn < turns; turn++) {
        int most = all.stream().mapToInt(each -> each.passesPerTurn).max().orElseThrow();
        for (Contender each : all) {
          each.takeTurn(inStep ? most : each.passesPerTurn, turn >= 0);
        }
      }
      List<String> results = all.stream().map(each -> each.worker.finish()).toList();
      if (Set.copyOf(results).size() != 1) {
        throw new IllegalStateException("The contenders' results differ: " + results);
      }
      return all.stream().map(each -> Cost.of(each.counted)).toList();
    } finally {
      all.forEach(each -> each.worker.close());
    }
  }
}
