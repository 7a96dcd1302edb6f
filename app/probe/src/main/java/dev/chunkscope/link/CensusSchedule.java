package dev.chunkscope.link;

import dev.chunkscope.census.Census;
import dev.chunkscope.world.World;
import java.util.function.Function;

/** Takes a watched world's censuses, and says when the game can afford the next. */
final class CensusSchedule {
  private static final long MIN_GAP_NANOS = 250_000_000;

  private final World world;
  private final double share;
  private long lastNanos;
  private long due = System.nanoTime();

  CensusSchedule(World world, double share) {
    this.world = world;
    this.share = share;
  }

  boolean isDue() {
    return System.nanoTime() - due >= 0;
  }

  Message.CensusTaken take(Function<World, Census> taker, boolean midFrame) {
    long start = System.nanoTime();
    Census census = taker.apply(world);
    long took = System.nanoTime() - start;
    // One slow census, as with cold code or a collection, says little about the next.
    due = start + Math.max(MIN_GAP_NANOS, (long) (Math.min(took, lastNanos) / share));
    lastNanos = took;
    return new Message.CensusTaken(census.frame(), () -> census, took, midFrame);
  }
}
