package dev.chunkscope.internal.store;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.text.Units;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A world's off-heap memory and its budget. The arena is shared, so that parallel workers can use
 * it and a late access throws instead of crashing. It frees nothing until it closes.
 */
public final class Memory {
  private static final int PAGE = 4096;

  private final Arena arena = Arena.ofShared();
  private final String world;
  private final long budget;
  private long charged;

  Memory(String world, long budget) {
    this.world = world;
    this.budget = budget;
  }

  /** Counts bytes against the budget, or throws and counts nothing. */
  synchronized void charge(long bytes) {
    if (bytes > budget - charged) {
      throw new MemoryBudgetException(
          ("World \"%s\" needs %s more, but has used %s of its memory budget of %s. Raise the"
                  + " budget (WorldOptions.withMemoryBudget, or --max-memory), or hold less.")
              .formatted(world, Units.bytes(bytes), Units.bytes(charged), Units.bytes(budget)));
    }
    charged += bytes;
  }

  synchronized void refund(long bytes) {
    charged -= bytes;
  }

  /** Zeroed memory, which the caller charges for as it hands pieces out. */
  MemorySegment slab(long bytes) {
    return arena.allocate(bytes, PAGE);
  }

  void close() {
    arena.close();
  }
}
