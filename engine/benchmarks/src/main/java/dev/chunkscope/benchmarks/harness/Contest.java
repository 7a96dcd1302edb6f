package dev.chunkscope.benchmarks.harness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Contenders that take turns at the same work.
 *
 * @param warmUpTurns the turns that each takes before any is counted
 */
public record Contest(int passesPerTurn, int warmUpTurns, int turns) {
  /**
   * Gives the cost of a pass by the entrant's name.
   *
   * @throws IllegalStateException if an entrant fails, or their results differ
   */
  public Map<String, Cost> run(List<Entrant> entrants) {
    List<WorkerProcess> workers = entrants.stream().map(WorkerProcess::new).toList();
    try {
      List<List<Pass>> counted = workers.stream().<List<Pass>>map(_ -> new ArrayList<>()).toList();
      for (int turn = -warmUpTurns; turn < turns; turn++) {
        for (int i = 0; i < workers.size(); i++) {
          List<Pass> passes = workers.get(i).run(passesPerTurn);
          if (turn >= 0) {
            counted.get(i).addAll(passes);
          }
        }
      }
      Map<String, String> results = new LinkedHashMap<>();
      Map<String, Cost> costs = new LinkedHashMap<>();
      for (int i = 0; i < workers.size(); i++) {
        results.put(entrants.get(i).name(), workers.get(i).finish());
        costs.put(entrants.get(i).name(), Cost.of(counted.get(i)));
      }
      if (Set.copyOf(results.values()).size() != 1) {
        throw new IllegalStateException("The contenders' results differ: " + results);
      }
      return costs;
    } finally {
      workers.forEach(WorkerProcess::close);
    }
  }
}
