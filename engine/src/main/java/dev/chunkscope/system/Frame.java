package dev.chunkscope.system;

import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.World;

/** What a system is given for one run. */
public final class Frame {
  private final World world;
  private final long number;
  private final float deltaTime;
  private final double time;
  private final CommandBuffer commands;

  Frame(World world, long number, float deltaTime, double time) {
    this.world = world;
    this.number = number;
    this.deltaTime = deltaTime;
    this.time = time;
    commands = new CommandBuffer(world);
  }

  /** The world. */
  public World world() {
    return world;
  }

  /** The number of frames that ran before this one. */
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

  /** A command buffer that plays back as soon as the system returns. */
  public CommandBuffer commands() {
    return commands;
  }
}
