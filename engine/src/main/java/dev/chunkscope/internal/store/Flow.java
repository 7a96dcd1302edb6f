package dev.chunkscope.internal.store;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** The chunks and entities that one archetype gained and lost. */
final class Flow extends Count {
  private final Archetype archetype;
  long chunksGained;
  long chunksLost;
  long entitiesGained;
  long entitiesLost;

  Flow(Archetype archetype) {
    this.archetype = archetype;
  }

  @Override
  void drain(LongConsumer numbers) {
    numbers.accept(chunksGained);
    numbers.accept(chunksLost);
    numbers.accept(entitiesGained);
    numbers.accept(entitiesLost);
    chunksGained = 0;
    chunksLost = 0;
    entitiesGained = 0;
    entitiesLost = 0;
  }

  @Override
  void replay(LongSupplier numbers, Actor actor, FrameActivity into) {
    into.addFlow(actor, archetype, numbers);
  }
}
