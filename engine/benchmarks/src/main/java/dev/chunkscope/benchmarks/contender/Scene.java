package dev.chunkscope.benchmarks.contender;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The worlds that are iterated. In each, every velocity is (1, 2, 3). */
public enum Scene {
  /** Position and velocity. */
  TWO,
  /** Position, velocity and three more vectors, all of which are read. */
  FIVE,
  /** As TWO, with every third entity switched off. */
  THIRD_DISABLED,
  /** As TWO, over 64 archetypes that differ in six tags. */
  MANY_ARCHETYPES,
  /** As TWO, after a random half was destroyed and made again, twice. */
  AFTER_CHURN;

  static final int TAGS = 6;

  /** Whether the i-th entity has a tag. */
  boolean hasTag(int entity, int tag) {
    return this == MANY_ARCHETYPES && (entity >> tag & 1) != 0;
  }

  boolean isDisabled(int entity) {
    return this == THIRD_DISABLED && entity % 3 == 0;
  }

  /** Destroys and recreates entities by number, as this scene says. */
  void churn(int entities, IntConsumer destroy, IntConsumer create) {
    for (int round = 0; this == AFTER_CHURN && round < 2; round++) {
      int[] half = Arrays.copyOf(Contender.shuffled(entities, round), entities / 2);
      IntStream.of(half).forEach(destroy);
      IntStream.of(half).forEach(create);
    }
  }

  /** What one pass with a time step of 1 adds to the sum of all x. */
  public long gainPerPass(int entities) {
    long moving = IntStream.range(0, entities).filter(i -> !isDisabled(i)).count();
    return this == FIVE ? 4 * moving : moving;
  }
}
