package dev.chunkscope.internal.store;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.text.Units;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.IdentityHashMap;
import java.util.Objects;

/**
 * A world's off-heap memory and its budget. Each slab has an arena of its own, so that it can be
 * returned alone. The arenas are shared, so that parallel workers can use them and a late access
 * throws instead of crashing.
 */
public final class Memory {
  private static final int PAGE = 4096;

  private final IdentityHashMap<MemorySegment, Arena> slabs = new IdentityHashMap<>();
  private final String world;
  private final long budget;
  private long charged;

  /** Gives up memory that is only kept for reuse. */
  private Runnable makeRoom = () -> {};

  Memory(String world, long budget) {
    this.world = world;
    this.budget = budget;
  }

  void whenShort(Runnable release) {
    makeRoom = release;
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

  /** As {@link #charge}, for what is not a chunk, and so can have the room of pooled chunks. */
  synchronized void chargeBesideChunks(long bytes) {
    if (bytes > budget - charged) {
      makeRoom.run();
    }
    charge(bytes);
  }

  synchronized void refund(long bytes) {
    charged -= bytes;
  }

  /** The bytes that count against the budget. */
  public synchronized long charged() {
    return charged;
  }

  /** The bytes that the world has from the operating system. */
  public synchronized long held() {
    return slabs.keySet().stream().mapToLong(MemorySegment::byteSize).sum();
  }

  /** Zeroed memory, which the caller charges for as it hands pieces out. */
  @SuppressWarnings("MustBeClosedChecker") // By free or close.
  synchronized MemorySegment slab(long bytes) {
    Arena arena = Arena.ofShared();
    MemorySegment slab = arena.allocate(bytes, PAGE);
    slabs.put(slab, arena);
    return slab;
  }

  /** Returns a slab to the operating system. */
  synchronized void free(MemorySegment slab) {
    Objects.requireNonNull(slabs.remove(slab)).close();
  }

  synchronized void close() {
    slabs.values().forEach(Arena::close);
    slabs.clear();
  }
}
