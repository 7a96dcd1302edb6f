package dev.chunkscope.benchmarks.game;

import com.artemis.Component;
import com.artemis.PooledComponent;
import dev.chunkscope.benchmarks.game.Rules.Effect;

/** The components of {@link ArtemisGame}. All that come and go are pooled. */
public final class ArtemisComponents {
  private ArtemisComponents() {}

  /** Has nothing to reset, because the game writes every field of a component that it creates. */
  public abstract static class Pooled extends PooledComponent {
    @Override
    protected void reset() {}
  }

  public static final class Position extends Pooled {
    float x;
    float y;

    void set(float newX, float newY) {
      x = newX;
      y = newY;
    }
  }

  public static final class Creep extends Pooled {
    int serial;
    float speed;
    int nextWaypoint;
    int bar;
  }

  public static final class Health extends Pooled {
    int points;
    int full;
  }

  public static final class Waypoints extends Pooled {
    /** Each waypoint's x, then its y. */
    final float[] points = new float[2 * Rules.WAYPOINTS];
  }

  public static final class Slowed extends Pooled {
    int frames;
  }

  public static final class Burning extends Pooled {
    int frames;
  }

  public static final class HealthBar extends Pooled {
    int parent;
    float fill;
  }

  /**
   * Artemis reuses ids, so a target is an id and the creep's serial number. That costs less than
   * its link manager, which looks at every link in every frame.
   */
  public static final class Tower extends Component {
    Effect effect = Effect.NONE;
    int reload;
    int target;
    int targetSerial = GameState.NO_TARGET;
  }

  public static final class Shot extends Pooled {
    Effect effect = Effect.NONE;
    int target;
    int targetSerial;
  }
}
