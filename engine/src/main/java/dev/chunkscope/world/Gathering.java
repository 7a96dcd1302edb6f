package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunks;
import dev.chunkscope.internal.store.Store;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.RandomAccess;

/**
 * Copies one type's data from many entities into {@linkplain Stage words}. A look-up waits for the
 * entity table, and then for the chunk. Here each wait has a short loop of its own, in which the
 * processor has many reads under way at once.
 */
final class Gathering {
  /** So many entities' cache lines are still there when the next loop needs them. */
  private static final int BATCH = 128;

  /** Makes the list of the values last gathered. */
  interface Values {
    List<Record> latest();
  }

  private final Store store;
  private final CellFinder finder;
  private final Class<?> type;
  private final int hotId;
  private final int size;
  private final long[] ids = new long[BATCH];
  private final int[] places = new int[BATCH];
  private final MemorySegment[] memories = new MemorySegment[BATCH];
  private final long[] offsets = new long[BATCH];

  /** The values last gathered, each from a word of its own. */
  long[] words = new long[0];

  int count;

  /** How many times it has gathered. */
  long round;

  Gathering(World world, Class<?> type, int hotId, int size) {
    store = world.store;
    finder = world.lookups.finder;
    this.type = type;
    this.hotId = hotId;
    this.size = size;
  }

  void gather(List<Entity> entities) {
    store.guard.checkOwner();
    round++;
    count = entities.size();
    int needed = Math.multiplyExact(count, Stage.wordsIn(size));
    if (words.length < needed) {
      words = new long[needed];
    }
    List<Entity> indexed = entities instanceof RandomAccess ? entities : List.copyOf(entities);
    for (int first = 0; first < count; first += BATCH) {
      int batch = Math.min(BATCH, count - first);
      for (int i = 0; i < batch; i++) {
        ids[i] = Bytes.idOf(indexed.get(first + i));
      }
      findPlaces(batch);
      findCells(batch);
      copy(batch, first);
    }
  }

  private void findPlaces(int batch) {
    for (int i = 0; i < batch; i++) {
      places[i] = store.entities.placeOf(ids[i]);
    }
  }

  private void findCells(int batch) {
    Chunks chunks = store.chunks;
    for (int i = 0; i < batch; i++) {
      int entry = finder.keptEntry(places[i], hotId);
      if (!Archetype.isPresent(entry)) {
        entry = (int) finder.require(hotId, type, ids[i], "read");
      }
      memories[i] = chunks.at(places[i]).memory;
      offsets[i] = CellFinder.offsetOf(places[i], entry, size);
    }
  }

  private void copy(int batch, int first) {
    int stride = Stage.wordsIn(size);
    for (int word = 0; word < stride; word++) {
      int done = word * Long.BYTES;
      for (int i = 0; i < batch; i++) {
        words[(first + i) * stride + word] =
            Bytes.word(memories[i], offsets[i] + done, size - done);
      }
    }
  }

  /** Refuses the list of an earlier round. */
  void check(long listsRound) {
    if (listsRound != round) {
      throw stale();
    }
  }

  private IllegalStateException stale() {
    return new IllegalStateException(
        "This list of %s was kept until its lookup gathered again. Copy it, or use two lookups."
            .formatted(type.getSimpleName()));
  }
}
