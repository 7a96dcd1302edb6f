package dev.chunkscope.companion;

import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;

/**
 * The system that copies each entity's {@link LocalToWorld} to its companion. It copies one way,
 * and only in chunks where that may have changed. Add it after the systems that move things.
 */
public final class CompanionTransforms implements GameSystem {
  /** Makes the system. */
  public CompanionTransforms() {}

  @Override
  public void update(Frame frame) {
    frame
        .world()
        .query(LocalToWorld.class, CompanionLink.class)
        .whereChanged(LocalToWorld.class)
        .forEachChunk(
            chunk -> {
              Column<LocalToWorld> transforms = chunk.read(LocalToWorld.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                chunk.get(slot, CompanionLink.class).companion().setTransform(transforms.get(slot));
              }
            });
  }
}
