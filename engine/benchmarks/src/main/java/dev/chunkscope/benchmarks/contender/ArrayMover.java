package dev.chunkscope.benchmarks.contender;

import java.util.stream.IntStream;

/**
 * The limit without chunks: one flat array for each component, which the JIT compiler vectorises.
 */
final class ArrayMover implements Mover {
  private final float[] positions;
  private final float[][] velocities;

  ArrayMover(Scene scene, int entities) {
    positions = new float[3 * entities];
    velocities = new float[scene == Scene.FIVE ? 4 : 1][positions.length];
    for (float[] velocity : velocities) {
      for (int i = 0; i < velocity.length; i++) {
        velocity[i] = i % 3 + 1;
      }
    }
  }

  @Override
  public void move(float dt) {
    for (float[] velocity : velocities) {
      for (int i = 0; i < positions.length; i++) {
        positions[i] += velocity[i] * dt;
      }
    }
  }

  @Override
  public double sumOfX() {
    return IntStream.range(0, positions.length / 3).mapToDouble(i -> positions[3 * i]).sum();
  }

  @Override
  public void close() {}
}
