package dev.chunkscope.benchmarks.contender;

import com.artemis.PooledComponent;

/** Components that Artemis-odb reuses, for work in which they come and go. */
public final class PooledComponents {
  private PooledComponents() {}

  /** Three floats. */
  public abstract static class Vector extends PooledComponent {
    float x;
    float y;
    float z;

    final void set(float newX, float newY, float newZ) {
      x = newX;
      y = newY;
      z = newZ;
    }

    @Override
    protected final void reset() {
      set(0, 0, 0);
    }
  }

  public static final class Position extends Vector {}

  public static final class Velocity extends Vector {}

  public static final class Health extends PooledComponent {
    int points;

    @Override
    protected void reset() {
      points = 0;
    }
  }

  public static final class Target extends PooledComponent {
    int id;

    @Override
    protected void reset() {
      id = -1;
    }
  }
}
