package dev.chunkscope.benchmarks.contender;

/** One way to run {@code position += velocity * dt} over a {@link Scene}. */
public interface Mover extends AutoCloseable {
  void move(float dt);

  double sumOfX();

  @Override
  void close();

  /** Builds the scene for the named contender. */
  static Mover of(String contender, Scene scene, int entities) {
    return switch (contender) {
      case "records" -> new ChunkscopeMover(scene, entities, false);
      case "spans", "plainSpans" -> new ChunkscopeMover(scene, entities, true);
      case "artemis" -> new ArtemisMover(scene, entities);
      case "dominion" -> new DominionMover(scene, entities);
      case "arrays" -> new ArrayMover(scene, entities);
      default -> throw new IllegalArgumentException(contender);
    };
  }
}
