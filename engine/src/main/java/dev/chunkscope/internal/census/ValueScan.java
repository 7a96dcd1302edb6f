package dev.chunkscope.internal.census;

import dev.chunkscope.census.build.ContentsCounter;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;

/** Reads every entity's values, for the facts that counts alone cannot give. */
public final class ValueScan {
  private final Store store;
  private final ContentsCounter contents = new ContentsCounter();
  private final References references;

  private ValueScan(Store store) {
    this.store = store;
    references = new References(store);
  }

  public static ValueFacts of(Store store) {
    ValueScan scan = new ValueScan(store);
    for (Archetype archetype : store.archetypes.all) {
      for (int column = 0;
          !archetype.chunks.isEmpty() && column < archetype.types.length;
          column++) {
        scan.read(archetype, column);
      }
    }
    return new ValueFacts(scan.contents.contents(), scan.references.unreferenced());
  }

  private void read(Archetype archetype, int column) {
    StoredType type = archetype.types[column];
    if (type.kind != ComponentKind.DATA && type.kind != ComponentKind.BUFFER) {
      return;
    }
    boolean refers = references.areIn(type);
    // A blob can hold no reference, so a type that has one is no candidate for a blob.
    boolean compared =
        ContentsCounter.counts(type.info)
            && !refers
            && type.entityOffsets.length == 0
            && !isRewritten(archetype, column);
    if (!refers && !compared) {
      return;
    }
    for (Chunk chunk : archetype.chunks) {
      for (int slot = 0; slot < chunk.count; slot++) {
        MemorySegment memory = chunk.memory;
        long offset = chunk.offsetOf(column, slot);
        int elements = 1;
        if (type.kind == ComponentKind.BUFFER) {
          BufferHeader buffer = chunk.buffer(column, slot);
          memory = store.buffers.elements(buffer);
          offset = buffer.offsetOf(0);
          elements = buffer.length();
        }
        if (compared) {
          contents.add(type.info, memory, offset, (long) elements * type.size);
        } else {
          references.addAll(type, memory, offset, elements);
        }
      }
    }
  }

  /** Whether systems keep writing a type, which then is state, though it be equal everywhere. */
  private boolean isRewritten(Archetype archetype, int column) {
    long lastRound =
        store.counters.systems.values().stream()
            .mapToLong(system -> system.lastRun)
            .min()
            .orElse(Long.MAX_VALUE);
    long rewritten =
        archetype.chunks.stream()
            .filter(it -> it.written[column] > it.arrived && it.written[column] >= lastRound)
            .count();
    return 2 * rewritten > archetype.chunks.size();
  }
}
