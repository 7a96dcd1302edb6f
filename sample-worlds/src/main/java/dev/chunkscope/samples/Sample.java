package dev.chunkscope.samples;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;

/** A world that can be started any number of times, and that runs the same way each time. */
public final class Sample {
  static final String FIXED = "-fixed";

  private final String name;
  private final String summary;
  private final Scene scene;

  Sample(String name, String summary, Scene scene) {
    this.name = name;
    this.summary = summary;
    this.scene = scene;
  }

  /** Its name, which is also that of its world. */
  public String name() {
    return name;
  }

  /** Whether it is another sample with the remedy applied. */
  public boolean isFixed() {
    return name.endsWith(FIXED);
  }

  /** What it shows, in one sentence. */
  public String summary() {
    return summary;
  }

  /**
   * Builds its world, at frame 0. The world belongs to the calling thread, and the caller closes
   * it.
   *
   * @throws MemoryBudgetException if the world does not fit the budget in the options
   */
  public Simulation start(WorldOptions options) {
    World world = new World(name, options);
    try {
      scene.populate(world);
      return resume(world);
    } catch (RuntimeException | Error failure) {
      world.close();
      throw failure;
    }
  }

  /** Puts its systems on a world that it built earlier, such as one from a snapshot. */
  Simulation resume(World world) {
    Simulation simulation = new Simulation(world);
    scene.addSystems(simulation);
    return simulation;
  }

  @Override
  public String toString() {
    return name;
  }
}
