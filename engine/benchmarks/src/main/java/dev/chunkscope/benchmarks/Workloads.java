package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.game.ArtemisGame;
import dev.chunkscope.benchmarks.game.ChunkscopeGame;
import dev.chunkscope.benchmarks.harness.Worker;
import dev.chunkscope.benchmarks.harness.Workload;

/**
 * Every workload by name, and the main class of a contender's JVM. To profile one, give it the
 * number of passes: {@code echo 5000 | java Workloads game Chunkscope 4000}.
 */
public final class Workloads {
  private Workloads() {}

  public static void main(String[] args) {
    Worker.serve(() -> of(args[0], args[1], Integer.parseInt(args[2])));
  }

  static Workload of(String work, String contender, int size) {
    return switch (work) {
      case "game" -> contender.equals("Artemis") ? new ArtemisGame(size) : new ChunkscopeGame(size);
      default -> throw new IllegalArgumentException("There is no work named " + work + ".");
    };
  }
}
