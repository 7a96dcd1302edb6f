package dev.chunkscope.samples.common;

import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;

/**
 * The entities and systems of a sample. All that changes is kept in the world and none in the
 * systems, so they can go on with a world that was saved and loaded.
 */
public interface Scene {
  /** Creates the entities in an empty world. */
  void populate(World world);

  /** Adds the systems, in the order in which they run. */
  void addSystems(Simulation simulation);
}
