package dev.chunkscope.snapshot;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What must hold of a world that was loaded, and so of one that is about to be saved. Checksums
 * catch damage. This catches a file that was written wrongly, and keeps us from writing one.
 */
final class WorldCheck {
  private final Store store;
  private final Function<String, SnapshotException> refusal;
  private final Set<Long> metaEntities = new HashSet<>();
  private final Set<Segment> segments = new HashSet<>();

  private WorldCheck(Store store, Function<String, SnapshotException> refusal) {
    this.store = store;
    this.refusal = refusal;
  }

  /**
   * @param refusal makes the error from what is wrong
   */
  static void run(Store store, Function<String, SnapshotException> refusal)
      throws SnapshotException {
    new WorldCheck(store, refusal).run();
  }

  private void run() throws SnapshotException {
    long entities = 0;
    for (Archetype archetype : store.archetypes.all) {
      for (Chunk chunk : archetype.chunks) {
        entities += chunk.count;
        check(chunk.count > 0 && chunk.room() >= 0, "a chunk's count is impossible");
        check(chunk.room() > 0 || chunk.openIndex == Chunk.FULL, "a full chunk is listed as open");
        checkSlots(chunk);
        checkMasks(chunk);
        checkMetaEntity(chunk);
        if (segments.add(chunk.segment)) {
          checkSegment(chunk.segment);
        }
      }
    }
    check(entities == store.entities.alive(), "some entity ids are neither used nor free");
    check(metaEntities.size() == store.chunks.metaEntities, "a meta entity has no chunk");
  }

  private void checkSlots(Chunk chunk) throws SnapshotException {
    for (int slot = 0; slot < chunk.count; slot++) {
      check(
          store.entities.placeOf(chunk.idAt(slot)) == chunk.placeOf(slot),
          "an entity id is impossible or repeated");
      for (int column : chunk.archetype.owningColumns) {
        if (chunk.archetype.types[column].kind == ComponentKind.BUFFER) {
          BufferHeader buffer = chunk.buffer(column, slot);
          check(
              buffer.length() >= 0 && buffer.length() <= buffer.capacity(),
              "a buffer is longer than its capacity");
        }
      }
    }
  }

  private void checkMasks(Chunk chunk) throws SnapshotException {
    for (int word = 0; word < chunk.disabled.length; word++) {
      int slots = chunk.count - word % Chunk.wordOf(1) * Long.SIZE;
      int used = Long.SIZE - Long.numberOfLeadingZeros(chunk.disabled[word]);
      check(used <= Math.max(0, slots), "an empty slot is switched off");
    }
  }

  private void checkMetaEntity(Chunk chunk) throws SnapshotException {
    Archetype meta = chunk.archetype.meta;
    int place = store.entities.placeOf(chunk.metaEntity);
    check(
        meta == null
            ? chunk.metaEntity == 0
            : place != EntityTable.NOWHERE
                && store.chunks.at(place).archetype == meta
                && metaEntities.add(chunk.metaEntity),
        "a chunk has the wrong meta entity");
  }

  private void checkSegment(Segment segment) throws SnapshotException {
    Archetype archetype = segment.archetype;
    for (int i = 0; i < segment.values.length; i++) {
      SharedValues.Entry entry = store.shared.find(segment.values[i]);
      check(
          entry != null && entry.type == archetype.types[archetype.sharedColumns[i]],
          "a chunk has a shared value that is missing or of another type");
    }
    List<Chunk> open = segment.openChunks();
    for (int i = 0; i < open.size(); i++) {
      int number = open.get(i).openIndex;
      check(
          segment.values.length == 0
              ? number == i
              : number > (i == 0 ? Chunk.FULL : open.get(i - 1).openIndex),
          "the chunks with room are not in one order");
    }
  }

  private void check(boolean holds, String otherwise) throws SnapshotException {
    if (!holds) {
      throw refusal.apply(otherwise);
    }
  }
}
