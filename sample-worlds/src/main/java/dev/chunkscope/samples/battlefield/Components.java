package dev.chunkscope.samples.battlefield;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Stop;
import java.util.List;

/** What the battle is made of. */
final class Components {
  @Shared
  record Army(int side) {
    static final List<Army> BOTH = List.of(new Army(0), new Army(1));

    /** Along the x axis: 1 or -1. */
    int forward() {
      return 1 - 2 * side;
    }
  }

  record Soldier() {}

  record Health(int points) {
    static final Health FULL = new Health(100);
  }

  record Truck() {}

  @BufferElement(inlineCapacity = 8)
  record Waypoint(Position place) implements Stop {}

  record Cover(float height) {}

  record Shell(Entity target, long landingFrame) {}

  record Crater(float radius) {}

  /** How burnt the ground looks. It is shared so that craters could be drawn in batches. */
  @Shared
  record Scorch(float darkness) {}

  record Bleeding() {}

  record Burning() {}

  record Deafened() {}

  record Limping() {}

  record Shaken() {}

  record Winded() {}

  static final List<Class<?>> INJURIES =
      List.of(
          Bleeding.class, Burning.class, Deafened.class, Limping.class, Shaken.class, Winded.class);

  private Components() {}
}
