package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Contest;
import dev.chunkscope.benchmarks.harness.Cost;
import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.benchmarks.harness.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds the contests of one run. With a baseline, that build of the engine enters each one too. */
final class Measurements {
  private static final int WARM_UP_TURNS = 16;
  private static final int TURNS = 9;
  private static final int FULL_RUN_FACTOR = 5;

  /** What a pass cost each entrant, per entity. */
  record Costs(List<Entrant> entrants, List<Cost> costs) {
    Cost of(Entrant entrant) {
      return entrants.contains(entrant) ? costs.get(entrants.indexOf(entrant)) : Cost.NOT_MEASURED;
    }

    Cost of(Approach approach) {
      return of(new Entrant(approach));
    }
  }

  private final boolean quick;
  private final Optional<Path> baseline;
  private final Table againstBaseline =
      new Table(
          "Beside the baseline, ns per entity",
          "Work",
          "Entities",
          "Calls",
          "Now",
          "Baseline",
          "Times as fast",
          "Garbage, B",
          "Baseline's, B");

  Measurements(boolean quick, Optional<Path> baseline) {
    this.quick = quick;
    this.baseline = baseline;
  }

  boolean isQuick() {
    return quick;
  }

  Costs run(Work work, int entities) {
    return run(work, entities, work.approaches(), 1);
  }

  /** Runs a contest that is {@code length} times as long as usual. */
  Costs run(Work work, int entities, List<Approach> approaches, int length) {
    System.err.println(work.label() + ", " + entities);
    List<Entrant> entrants = new ArrayList<>(approaches.stream().map(Entrant::new).toList());
    List<Entrant> older =
        approaches.stream()
            .filter(approach -> baseline.isPresent() && approach.runsOnBaseline())
            .map(approach -> new Entrant(approach, baseline))
            .toList();
    entrants.addAll(older);
    int factor = quick ? length : FULL_RUN_FACTOR * length;
    List<Cost> passes =
        new Contest(factor * WARM_UP_TURNS, factor * TURNS, work.inStep())
            .run(entrants.stream().map(entrant -> entrant.command(work, entities)).toList());
    Costs costs = new Costs(entrants, passes.stream().map(cost -> cost.per(entities)).toList());
    for (Entrant entrant : older) {
      Cost now = costs.of(entrant.approach());
      Cost then = costs.of(entrant);
      againstBaseline.row(
          work.label(),
          entities,
          entrant.approach().heading(),
          now.nanos(),
          then.nanos(),
          then.nanos() / now.nanos(),
          now.garbageBytes(),
          then.garbageBytes());
    }
    return costs;
  }

  /** Every contest so far that the baseline took part in. */
  Optional<Table> againstBaseline() {
    return baseline.map(_ -> againstBaseline);
  }
}
