package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import org.jspecify.annotations.Nullable;

/**
 * A count that lives beside what it counts, such as an archetype, so that counting is one addition.
 * {@link Counters} charges it to a system and to each of its types when that system is done.
 */
public final class Tally {
  final Activity.Event event;
  final StoredType[] types;

  /** Where the counted entities came from and went, if it counts entities that do either. */
  final @Nullable Archetype from;

  final @Nullable Archetype to;
  long count;

  /** The chunks that went that way whole, with no copy. */
  public long relabelledChunks;

  public Tally(Activity.Event event, StoredType... types) {
    this(event, types, null, null);
  }

  public Tally(
      Activity.Event event, StoredType[] types, @Nullable Archetype from, @Nullable Archetype to) {
    this.event = event;
    this.types = types;
    this.from = from;
    this.to = to;
  }
}
