package dev.chunkscope.benchmarks.contender;

/** One way to run {@code position += velocity * dt} over a {@link Scene}. */
interface Mover extends AutoCloseable {
  void move(float dt);

  double sumOfX();

  @Override
  void close();
}
