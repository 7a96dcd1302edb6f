package dev.chunkscope.world;

import com.sun.management.OperatingSystemMXBean;
import dev.chunkscope.layout.BufferPolicy;
import java.lang.management.ManagementFactory;

/** The settings that a world is made with. Each {@code with} method returns a changed copy. */
public final class WorldOptions {
  private static final WorldOptions DEFAULTS =
      new WorldOptions(
          ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                  .getTotalMemorySize()
              / 2,
          BufferPolicy.DOUBLING);

  private final long memoryBudget;
  private final BufferPolicy bufferPolicy;

  private WorldOptions(long memoryBudget, BufferPolicy bufferPolicy) {
    this.memoryBudget = memoryBudget;
    this.bufferPolicy = bufferPolicy;
  }

  /** A budget of half the physical memory, and buffers that double. */
  public static WorldOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Caps a world's chunks, spilled buffers, lists and blobs. Only blobs also count against {@code
   * -Xmx}.
   */
  public WorldOptions withMemoryBudget(long bytes) {
    if (bytes < 0) {
      throw new IllegalArgumentException("A memory budget cannot be " + bytes + " bytes.");
    }
    return new WorldOptions(bytes, bufferPolicy);
  }

  /** Chooses how buffers grow and trim. */
  public WorldOptions withBufferPolicy(BufferPolicy policy) {
    return new WorldOptions(memoryBudget, policy);
  }

  /** The memory budget in bytes. */
  public long memoryBudget() {
    return memoryBudget;
  }

  /** How buffers grow and trim. */
  public BufferPolicy bufferPolicy() {
    return bufferPolicy;
  }
}
