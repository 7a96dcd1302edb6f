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
    EngineTables engine = new EngineTables(new Measurements(words.contains("quick")));
    Map<String, Supplier<Table>> tables = new LinkedHashMap<>();
    tables.put("iteration", engine::iteration);
    tables.put("structure", engine::structure);
    tables.put("engine", engine::engineOnly);
    tables.put("snapshots", engine::saving);
    tables.put("fragmentation", engine::fragmentation);
    tables.put("memory", engine::memory);
    tables.put("growth", () -> Growth.table(words.contains("quick")));
    tables.put("attached", () -> AttachedWindow.table(words.contains("quick")));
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
