package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs single JMH benchmarks, each in a JVM of its own, and gives their results per entity.
 *
 * <p>A result is the fastest iteration seen so far. On shared cores, a neighbour can double every
 * time for seconds on end, and a median would measure the neighbour.
 */
final class Measurements {
  /** The time and the garbage of one benchmark, per entity. */
  record Cost(double nanos, double garbageBytes) {
    static final Cost NOT_MEASURED = new Cost(Double.NaN, Double.NaN);
  }

  private final boolean quick;
  private final Map<String, Cost> best = new HashMap<>();

  Measurements(boolean quick) {
    this.quick = quick;
  }

  /** Measures a table over and over, so that each figure has had chances minutes apart. */
  Table inRounds(Supplier<Table> table) {
    for (int round = 1; round < (quick ? 1 : 3); round++) {
      var _ = table.get();
    }
    return table.get();
  }

  List<Integer> sizes() {
    return quick ? List.of(100_000) : List.of(100_000, 1_000_000);
  }

  Cost iteration(Scene scene, String contender, int entities) {
    return run(
        Iteration.class, "move", entities, Map.of("scene", scene.name(), "contender", contender));
  }

  double structure(String method, String contender, int entities) {
    return run(Structure.class, method, entities, Map.of("contender", contender)).nanos();
  }

  Cost run(Class<?> benchmark, String method, int entities, Map<String, String> parameters) {
    List<String> flags =
        new ArrayList<>(
            List.of("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch", "-Ddominion.show-banner=false"));
    if (parameters.containsValue("spans")) {
      flags.add("--add-modules=jdk.incubator.vector");
    }
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark.getName() + "." + method + "$")
            .param("entities", Integer.toString(entities))
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(2)
            .warmupTime(TimeValue.milliseconds(500))
            .measurementIterations(entities > 100_000 ? 8 : 16)
            .measurementTime(TimeValue.milliseconds(100))
            .jvmArgsAppend(flags.toArray(String[]::new))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    parameters.forEach(options::param);
    try {
      RunResult result = new Runner(options.build()).runSingle();
      Cost cost =
          new Cost(
              result.getPrimaryResult().getStatistics().getMin() / entities,
              // The least, because the last iteration also counts the garbage of the check.
              Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                      .getStatistics()
                      .getMin()
                  / entities);
      String name =
          "%s.%s %s %s"
              .formatted(
                  benchmark.getSimpleName(), method, new TreeMap<>(parameters).values(), entities);
      System.err.printf(Locale.ROOT, "%s: %.2f ns%n", name, cost.nanos());
      return best.merge(name, cost, (a, b) -> a.nanos() < b.nanos() ? a : b);
    } catch (RunnerException e) {
      throw new IllegalStateException(benchmark.getSimpleName() + "." + method + " failed.", e);
    }
  }
}
