package dev.chunkscope.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Prints the tables of the performance page. The argument is a list, with commas, of {@code quick},
 * {@code full} and the names of single tables.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.setProperty("dominion.show-banner", "false");
    List<String> words = List.of(String.join(",", args).split(",", -1));
    boolean quick = words.contains("quick");
    Measurements measure = new Measurements(quick);
    EngineTables engine = new EngineTables(measure);
    Map<String, Supplier<Table>> tables = new LinkedHashMap<>();
    tables.put("iteration", () -> measure.inRounds(engine::iteration));
    tables.put("structure", () -> measure.inRounds(engine::structure));
    tables.put("engine", () -> measure.inRounds(engine::engineOnly));
    tables.put("snapshots", () -> measure.inRounds(engine::saving));
    tables.put("fragmentation", () -> measure.inRounds(engine::fragmentation));
    tables.put("memory", engine::memory);
    tables.put("growth", () -> Growth.table(quick));
    tables.put("attached", () -> AttachedWindow.table(quick));
    List<String> named =
        words.stream().filter(word -> !Set.of("quick", "full").contains(word)).toList();
    if (!tables.keySet().containsAll(named)) {
      throw new IllegalArgumentException("Give quick, full, or some of " + tables.keySet() + ".");
    }
    for (String name : named.isEmpty() ? tables.keySet() : named) {
      System.out.print(Objects.requireNonNull(tables.get(name)).get());
    }
  }
}
