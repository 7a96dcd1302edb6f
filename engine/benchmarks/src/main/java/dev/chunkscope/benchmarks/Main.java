package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.harness.Request;
import dev.chunkscope.benchmarks.harness.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Prints the engine's tables of the performance page. The first argument is a {@link Request}. A
 * second one is the baseline: the jar or the classes of another build of the engine, to compare
 * with.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.setProperty("dominion.show-banner", "false");
    Request request = Request.parse(args[0]);
    Optional<Path> baseline =
        args.length < 2 || args[1].isEmpty() ? Optional.empty() : Optional.of(Path.of(args[1]));
    if (baseline.filter(Files::notExists).isPresent()) {
      throw new IllegalArgumentException("The baseline " + args[1] + " does not exist.");
    }
    Measurements measure = new Measurements(request.quick(), baseline);
    EngineTables engine = new EngineTables(measure);
    Map<String, Supplier<Table>> tables = new LinkedHashMap<>();
    tables.put("game", () -> GameTable.of(measure));
    tables.put("frames", engine::frames);
    tables.put("calls", engine::calls);
    tables.put("iteration", engine::iteration);
    tables.put("structure", engine::structure);
    tables.put("engine", engine::engineOnly);
    tables.put("snapshots", engine::snapshots);
    tables.put("fragmentation", engine::fragmentation);
    tables.put("memory", engine::memory);
    request.print(tables);
    measure.againstBaseline().ifPresent(System.out::print);
  }
}
