package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One side of a contest.
 *
 * @param baseline another build of the engine to use: a jar, or a folder of classes
 */
record Entrant(Approach approach, Optional<Path> baseline) {
  Entrant(Approach approach) {
    this(approach, Optional.empty());
  }

  /** The arguments of {@code java} that start this on some work, as a game would be started. */
  List<String> coldCommand(Work work, int entities) {
    String first = baseline.map(engine -> engine + File.pathSeparator).orElse("");
    return List.of(
        "-cp",
        first + System.getProperty("java.class.path"),
        Workloads.class.getName(),
        work.name(),
        approach.name(),
        Integer.toString(entities));
  }

  /** As {@link #coldCommand}, on a heap whose pages the system has already handed over. */
  List<String> command(Work work, int entities) {
    String heap = entities > 100_000 ? "1g" : "256m";
    List<String> command =
        new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
    if (approach == Approach.SPANS) {
      command.add("--add-modules=jdk.incubator.vector");
    } else if (approach == Approach.DOMINION) {
      command.add("-Ddominion.show-banner=false");
      command.add("--sun-misc-unsafe-memory-access=allow");
    }
    command.addAll(coldCommand(work, entities));
    return command;
  }
}
