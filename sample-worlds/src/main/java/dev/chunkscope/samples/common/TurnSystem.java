package dev.chunkscope.samples.common;

import dev.chunkscope.system.Frame;
import dev.chunkscope.system.GameSystem;

/** Turns every velocity to the left at one rate, so that whatever moves goes in a circle. */
public record TurnSystem(float radiansPerSecond) implements GameSystem {
  @Override
  public void update(Frame frame) {
    float cos = (float) StrictMath.cos(radiansPerSecond * frame.deltaTime());
    float sin = (float) StrictMath.sin(radiansPerSecond * frame.deltaTime());
    frame
        .world()
        .query(Velocity.class)
        .update(
            Velocity.class,
            v -> new Velocity(v.x() * cos - v.z() * sin, v.y(), v.x() * sin + v.z() * cos));
  }
}
