package dev.chunkscope;

import dev.chunkscope.world.World;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a world, and checks its invariants afterwards. */
public abstract class WorldFixture {
  protected final World world = new World("Test");

  @AfterEach
  void checkAndClose() {
    if (!world.isClosed()) {
      Invariants.check(world);
      world.close();
    }
  }

  /** What an action throws on a thread of its own, or null. */
  protected static Throwable thrownOnAnotherThread(Runnable action) {
    return CompletableFuture.runAsync(action, task -> new Thread(task, "intruder").start())
        .handle((_, thrown) -> thrown == null ? null : thrown.getCause())
        .join();
  }
}
