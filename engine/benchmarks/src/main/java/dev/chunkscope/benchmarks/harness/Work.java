package dev.chunkscope.benchmarks.harness;

import java.util.List;
import java.util.Locale;

/** One row of a table: something to do, in one or more ways. Enums implement this. */
public interface Work {
  /** Names this on a worker's command line. */
  String name();

  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  default List<Approach> approaches() {
    return List.of(Approach.PLAIN);
  }

  /** Whether the result depends on the number of passes, so that all must do as many. */
  default boolean inStep() {
    return false;
  }

  /** Builds the world for one of the {@link #approaches}. */
  Workload start(Approach approach, int entities);
}
