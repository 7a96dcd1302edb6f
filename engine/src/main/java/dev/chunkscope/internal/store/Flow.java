package dev.chunkscope.internal.store;

/** The chunks and entities that one archetype gained and lost. */
final class Flow {
  long chunksGained;
  long chunksLost;
  long entitiesGained;
  long entitiesLost;

  Flow plus(Flow other) {
    chunksGained += other.chunksGained;
    chunksLost += other.chunksLost;
    entitiesGained += other.entitiesGained;
    entitiesLost += other.entitiesLost;
    return this;
  }
}
