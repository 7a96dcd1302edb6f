package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.world.World;
import java.util.List;

/** The engine's components. */
public final class Records {
  public record Position(float x, float y, float z) {}

  public record Velocity(float x, float y, float z) {}

  record Wind(float x, float y, float z) {}

  record Drift(float x, float y, float z) {}

  record Push(float x, float y, float z) {}

  record Health(int points) {}

  record Target(Entity entity) {}

  @Enableable
  record Awake() {}

  private record Other1(int n) {}

  private record Other2(long n) {}

  private record Other3(float n) {}

  private record Other4(double n) {}

  private record Other5(int a, int b) {}

  private record Other6(float a, float b) {}

  private record Other7(short a, byte b) {}

  private record Other8(Entity target) {}

  private static boolean seasoned;

  private Records() {}

  /** A world whose code eight other types have been through, as a real game's has. */
  public static World seasonedWorld() {
    if (!seasoned) {
      season();
      seasoned = true;
    }
    return new World("Benchmark");
  }

  private static void season() {
    List<Record> others =
        List.of(
            new Other1(1),
            new Other2(1),
            new Other3(1),
            new Other4(1),
            new Other5(1, 1),
            new Other6(1, 1),
            new Other7((short) 1, (byte) 1),
            new Other8(Entity.NONE));
    try (World other = new World("Other types")) {
      for (int round = 0; round < 2000; round++) {
        for (Record value : others) {
          exercise(other, value, value.getClass());
        }
      }
    }
  }

  private static <T extends Record> void exercise(World world, Record value, Class<T> type) {
    Entity entity = world.create(value);
    world.set(entity, world.get(entity, type));
    world.query(type).update(type, same -> same);
    world.query(type).forEachChunk(chunk -> chunk.write(type).set(0, chunk.read(type).get(0)));
    world.add(entity, new Other1(2));
    world.destroy(entity);
  }
}
