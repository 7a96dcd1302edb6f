package dev.chunkscope.samples.common;

import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;

/** Destroys the entities whose time is up. */
public final class ExpirySystem implements GameSystem {
  @Override
  public void update(Frame frame) {
    frame
        .world()
        .query(Expiry.class)
        .forEach(
            Expiry.class,
            (row, expiry) -> {
              if (expiry.frame() <= frame.number()) {
                // Destroying it now would move entities under the loop, so it is put off.
                frame.commands().destroy(row.entity());
              }
            });
  }
}
