package dev.chunkscope.benchmarks.harness;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * What a run was asked for.
 *
 * @param tables their names. None stands for all
 */
public record Request(boolean quick, List<String> tables) {
  /** Reads a list, with commas, of {@code quick} or {@code full} and the names of tables. */
  public static Request parse(String list) {
    List<String> words = List.of(list.split(",", -1));
    return new Request(
        words.contains("quick"),
        words.stream().filter(word -> !word.equals("quick") && !word.equals("full")).toList());
  }

  /** Measures and prints those that were asked for. */
  public void print(Map<String, Supplier<Table>> byName) {
    if (!byName.keySet().containsAll(tables)) {
      throw new IllegalArgumentException("Give quick, full, or some of " + byName.keySet() + ".");
    }
    for (String name : tables.isEmpty() ? byName.keySet() : tables) {
      System.out.print(Objects.requireNonNull(byName.get(name)).get());
    }
  }
}
