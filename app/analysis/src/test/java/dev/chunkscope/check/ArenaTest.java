package dev.chunkscope.check;

import dev.chunkscope.world.World;
import org.junit.jupiter.api.Test;

/** The README's example. {@link MemoryCheckTest} holds the two to the same lines. */
class ArenaTest {
  record Position(float x) {}

  @Test
  void arenaStaysInBudget() {
    try (World world = new World("Arena")) {
      world.createMany(1000, new Position(0));
      MemoryCheck memory = MemoryCheck.of(world);
      memory.assertWithin(MemoryCheck.budget().maxTotal("1MiB").forbid("shared-fragmentation"));
    }
  }
}
