package dev.chunkscope.internal.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** How often queries filtered by a value of one shared type. */
final class Filterings extends Count {
  private final StoredType type;
  long times;

  /** Who has ever done so. */
  final List<Actor> users = new ArrayList<>(0);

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
