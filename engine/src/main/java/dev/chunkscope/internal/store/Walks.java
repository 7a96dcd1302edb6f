package dev.chunkscope.internal.store;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** The chunks that one query walked, and the entities and slots in them. */
public final class Walks extends Count {
  private final List<StoredType> required;
  long chunks;
  long entities;
  long slots;

  public Walks(List<StoredType> required) {
    this.required = required;
  }

  @Override
  void drain(LongConsumer numbers) {
    numbers.accept(chunks);
    numbers.accept(entities);
    numbers.accept(slots);
    chunks = 0;
    entities = 0;
    slots = 0;
  }

  @Override
  void replay(LongSupplier numbers, Actor actor, FrameActivity into) {
    into.addWalks(actor, required, numbers);
  }
}
