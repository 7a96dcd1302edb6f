package dev.chunkscope.benchmarks.contender;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** One library's way to make, change, read and destroy entities with a position and a velocity. */
public interface Contender extends AutoCloseable {
  /** Creates entities whose x is 1, in a world that has none. */
  void createAll();

  /** Gives each entity a component of 4 bytes. */
  void addToAll();

  void removeFromAll();

  /** Reads the positions of entities by number, and adds up their x. */
  double get(int[] order);

  void destroyAll();

  /** The entities with a position, or only those that also have the added component. */
  int count(boolean withAdded);

  /** What the library holds outside the Java heap. */
  default long offHeapBytes() {
    return 0;
  }

  @Override
  void close();

  /** An empty world of the named contender, for this many entities. */
  static Contender of(String name, int entities) {
    return switch (name) {
      case "single" -> new ChunkscopeContender(entities, false);
      case "batch" -> new ChunkscopeContender(entities, true);
      case "artemis" -> new ArtemisContender(entities);
      case "dominion" -> new DominionContender(entities);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** The numbers below {@code count} in a seeded random order. */
  static int[] shuffled(int count, long seed) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    return order.stream().mapToInt(Integer::intValue).toArray();
  }
}
