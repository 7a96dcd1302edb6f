package dev.chunkscope.benchmarks.contender;

import static dev.chunkscope.benchmarks.harness.Approach.ARRAYS;
import static dev.chunkscope.benchmarks.harness.Approach.ARTEMIS;
import static dev.chunkscope.benchmarks.harness.Approach.DOMINION;
import static dev.chunkscope.benchmarks.harness.Approach.FLEKS;
import static dev.chunkscope.benchmarks.harness.Approach.FOR_EACH;
import static dev.chunkscope.benchmarks.harness.Approach.PLAIN;
import static dev.chunkscope.benchmarks.harness.Approach.PLAIN_SPANS;
import static dev.chunkscope.benchmarks.harness.Approach.SPANS;

import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The worlds that are iterated. In each, every velocity is (1, 2, 3). */
public enum Scene implements Work {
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

  /** Spans cover every slot, and flat arrays have neither archetypes nor holes. */
  @Override
  public List<Approach> approaches() {
    return switch (this) {
      case TWO -> List.of(PLAIN, FOR_EACH, SPANS, PLAIN_SPANS, ARTEMIS, DOMINION, FLEKS, ARRAYS);
      case FIVE -> List.of(PLAIN, SPANS, ARTEMIS, DOMINION, ARRAYS);
      case THIRD_DISABLED -> List.of(PLAIN, ARTEMIS, DOMINION);
      case MANY_ARCHETYPES -> List.of(PLAIN, SPANS, ARTEMIS, DOMINION);
      case AFTER_CHURN -> List.of(PLAIN, SPANS, ARTEMIS, DOMINION, FLEKS);
    };
  }

  @Override
  public Workload start(Approach approach, int entities) {
    return new Iteration(
        switch (approach) {
          case ARTEMIS -> new ArtemisMover(this, entities);
          case DOMINION -> new DominionMover(this, entities);
          case FLEKS -> new FleksMover(this, entities);
          case ARRAYS -> new ArrayMover(this, entities);
          default -> new ChunkscopeMover(this, entities, approach);
        });
  }
}
