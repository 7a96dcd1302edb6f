package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.harness.Approach;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One library's way to make, change, read and destroy entities. They are known by number, and an
 * {@code order} has each number once.
 */
public interface Contender extends AutoCloseable {
  /** What a world holds, by the library's own queries. */
  record Contents(int entities, double sumOfX, double sumOfVelocityY, int sumOfPoints) {}

  /** The points of the health that is added. */
  int POINTS = 3;

  /** Creates entities at (1, 0, 0) with the velocity (1, 2, 3), in a world that has none. */
  void createAll();

  void addHealth(int[] order);

  void removeHealth(int[] order);

  /** Reads the positions, and adds up their x. */
  double get(int[] order);

  /** Writes the positions. Each x is the entity's number and the offset. */
  void set(int[] order, int offset);

  void destroyAll();

  Contents contents();

  /** What the library holds outside the Java heap. */
  default long offHeapBytes() {
    return 0;
  }

  @Override
  void close();

  /** An empty world, for this many entities. */
  static Contender of(Approach approach, int entities) {
    return switch (approach) {
      case PLAIN -> new PlainContender(entities);
      case HANDLES, GATHERED -> new HandleContender(entities, approach == Approach.GATHERED);
      case DEFERRED -> new DeferredContender(entities);
      case BATCH -> new BatchContender(entities);
      case ARTEMIS -> new ArtemisContender(entities);
      case DOMINION -> new DominionContender(entities);
      case FLEKS -> new FleksContender(entities);
      default -> throw new IllegalArgumentException(approach.name());
    };
  }

  /** The numbers below {@code count} in a seeded random order. */
  static int[] shuffled(int count, long seed) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    return order.stream().mapToInt(Integer::intValue).toArray();
  }
}
