package dev.chunkscope.internal.store;

import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** How often queries filtered by a value of one shared type. */
final class Filterings extends Count {
  private final StoredType type;
  long times;

  /** The names of those who have ever done so. */
  final SortedSet<String> users = new TreeSet<>();

  Filterings(StoredType type) {
    this.type = type;
  }

  @Override
  void drain(LongConsumer numbers) {
    numbers.accept(times);
    times = 0;
  }

  @Override
  void replay(LongSupplier numbers, Actor actor, FrameActivity into) {
    into.addFilterings(actor, type, numbers);
  }
}
