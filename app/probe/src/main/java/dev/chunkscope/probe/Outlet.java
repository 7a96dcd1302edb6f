package dev.chunkscope.probe;

import dev.chunkscope.world.World;

/** Where a probe's stream goes. */
sealed interface Outlet permits Listener, Recorder {
  void follow(World world);

  void close();
}
