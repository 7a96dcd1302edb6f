package dev.chunkscope.snapshot;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Checks what spans chunks, once all are loaded, and restores the order of the open ones. Checksums
 * catch damage; this catches a file that some other program wrote wrongly.
 */
final class LoadCheck {
  private final Store store;
  private final BlockReader in;
  private final Set<Long> metaEntities = new HashSet<>();

  LoadCheck(Store store, BlockReader in) {
    this.store = store;
    this.in = in;
  }

  void run() throws SnapshotException {
    long entities = 0;
    Set<Segment> segments = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Archetype archetype : store.archetypes.all) {
      for (Chunk chunk : archetype.chunks) {
        entities += chunk.count;
        store.chunks.metaEntities += archetype.isMeta ? chunk.count : 0;
        in.check(
            chunk.room() > 0 || chunk.openIndex == Chunk.FULL, "a full chunk is listed as open");
        checkMasks(chunk);
        checkMetaEntity(chunk);
        if (chunk.room() > 0 && segments.add(chunk.segment)) {
          in.check(
              chunk.segment.restoreOpenOrder(store.entities.size()),
              "the chunks with room are not in one order");
        }
      }
    }
    in.check(entities == store.entities.alive(), "some entity ids are neither used nor free");
    in.check(metaEntities.size() == store.chunks.metaEntities, "a meta entity has no chunk");
    for (int index = 0; index < store.shared.size(); index++) {
      SharedValues.Entry entry = store.shared.find(index);
      in.check(entry == null || entry.chunks > 0, "a shared value is in no chunk");
    }
  }

  private void checkMasks(Chunk chunk) throws SnapshotException {
    for (int word = 0; word < chunk.disabled.length; word++) {
      int slots = chunk.count - word % Chunk.wordOf(1) * Long.SIZE;
      int used = Long.SIZE - Long.numberOfLeadingZeros(chunk.disabled[word]);
      in.check(used <= Math.max(0, slots), "an empty slot is switched off");
    }
  }

  private void checkMetaEntity(Chunk chunk) throws SnapshotException {
    Archetype meta = chunk.archetype.meta;
    int place = store.entities.placeOf(chunk.metaEntity);
    in.check(
        meta == null
            ? chunk.metaEntity == 0
            : place != EntityTable.NOWHERE
                && store.chunks.at(place).archetype == meta
                && metaEntities.add(chunk.metaEntity),
        "a chunk has the wrong meta entity");
  }
}
