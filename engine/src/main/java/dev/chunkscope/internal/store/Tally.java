package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** How often one event happened. It is charged to a system, and to each of its types. */
public final class Tally extends Count {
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

  @Override
  void drain(LongConsumer numbers) {
    numbers.accept(count);
    numbers.accept(relabelledChunks);
    count = 0;
    relabelledChunks = 0;
  }

  @Override
  void replay(LongSupplier numbers, Actor actor, FrameActivity into) {
    into.addEvents(actor, this, numbers.getAsLong(), numbers.getAsLong());
  }
}
