package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;

/**
 * A count that lives beside what it counts, such as an archetype, so that counting is one addition.
 * {@link Counters} charges it to a system and to each of its types when that system is done.
 */
public final class Tally {
  final Activity.Event event;
  final StoredType[] types;
  long count;

  public Tally(Activity.Event event, StoredType... types) {
    this.event = event;
    this.types = types;
  }
}
