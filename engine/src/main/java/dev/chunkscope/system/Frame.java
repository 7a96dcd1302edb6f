package dev.chunkscope.system;

import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.World;

/** What a system is given for one run. In a group with a fixed step, each step is a frame. */
public final class Frame {
  private final World world;
  private final long number;
  private final float deltaTime;
  private final double time;
  private final CommandBuffer commands;

  Frame(World world, long number, float deltaTime, double time, CommandBuffer commands) {
    this.world = world;
    this.number = number;
    this.deltaTime = deltaTime;
    this.time = time;
    this.commands = commands;
  }

  /** One of the fixed steps within this frame. */
  Frame step(long step, float seconds) {
    return new Frame(world, step, seconds, step * (double) seconds, commands);
  }

  /** The world. */
  public World world() {
    return world;
  }

  /** The number of frames that this simulation ran before this one. */
  public long number() {
    return number;
  }

  /** This frame's time step, in seconds. */
  public float deltaTime() {
    return deltaTime;
  }

  /** The time steps of the frames before this one, added up. */
  public double time() {
    return time;
  }

  /**
   * A command buffer that plays back as soon as the system returns.
   *
   * @throws IllegalStateException in a parallel query, which gives each visit a buffer of its own
   */
  public CommandBuffer commands() {
    if (Bridge.storeOf(world).guard.isSuspended()) {
      throw new IllegalStateException(
          "Cannot use frame.commands() inside a parallel query. Pass it to the query, and record in"
              + " the command buffer that each visit is given.");
    }
    return commands;
  }
}
