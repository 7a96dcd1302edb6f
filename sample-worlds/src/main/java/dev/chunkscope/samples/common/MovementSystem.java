package dev.chunkscope.samples.common;

import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;

/** Moves everything that has a position and a velocity. */
public final class MovementSystem implements GameSystem {
  @Override
  public void update(Frame frame) {
    float seconds = frame.deltaTime();
    frame
        .world()
        .query(Position.class, Velocity.class)
        .update(Position.class, Velocity.class, (at, velocity) -> at.after(velocity, seconds));
  }
}
