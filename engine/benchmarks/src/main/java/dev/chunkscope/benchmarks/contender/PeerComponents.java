package dev.chunkscope.benchmarks.contender;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The peers' components: mutable objects. Artemis needs the base class, which has no fields. */
public final class PeerComponents {
  private PeerComponents() {}

  /** Three floats. */
  public abstract static class Vector extends Component {
    float x;
    float y;
    float z;

    final void set(float newX, float newY, float newZ) {
      x = newX;
      y = newY;
      z = newZ;
    }

    final void add(Vector v, float dt) {
      set(x + v.x * dt, y + v.y * dt, z + v.z * dt);
    }

    final void add(Vector v, Vector w, Vector d, Vector u, float dt) {
      set(
          x + (v.x + w.x + d.x + u.x) * dt,
          y + (v.y + w.y + d.y + u.y) * dt,
          z + (v.z + w.z + d.z + u.z) * dt);
    }
  }

  public static final class Position extends Vector {}

  public static final class Velocity extends Vector {}

  public static final class Wind extends Vector {}

  public static final class Drift extends Vector {}

  public static final class Push extends Vector {}

  public static final class Health extends Component {
    int points;
  }

  public static final class Asleep extends Component {}

  public static final class Tag0 extends Component {}

  public static final class Tag1 extends Component {}

  public static final class Tag2 extends Component {}

  public static final class Tag3 extends Component {}

  public static final class Tag4 extends Component {}

  public static final class Tag5 extends Component {}

  static final List<Component> TAGS =
      List.of(new Tag0(), new Tag1(), new Tag2(), new Tag3(), new Tag4(), new Tag5());

  static <T extends Vector> T with(T vector, float x, float y, float z) {
    vector.set(x, y, z);
    return vector;
  }

  /** The components of a scene's i-th entity. */
  static List<Component> of(Scene scene, int number) {
    List<Component> components =
        new ArrayList<>(List.of(new Position(), with(new Velocity(), 1, 2, 3)));
    if (scene == Scene.FIVE) {
      Stream.of(new Wind(), new Drift(), new Push()).forEach(v -> components.add(with(v, 1, 2, 3)));
    }
    IntStream.range(0, Scene.TAGS)
        .filter(tag -> scene.hasTag(number, tag))
        .mapToObj(TAGS::get)
        .forEach(components::add);
    return components;
  }
}
