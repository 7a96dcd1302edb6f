package dev.chunkscope.internal.change;

import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.Stage;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import org.jspecify.annotations.Nullable;

/** Creates entities from one list of components, whose first values come as words. */
public final class Creation {
  private static final int INTS_PER_WORD = 3;

  private final EntityChanges changes;
  private final Store store;
  private final Object[] components;
  private final int given;

  /** The {@linkplain Stage words} of the values, one value after another. */
  public final long[] words;

  private @Nullable Plan plan;

  /** The world's plans when that one was made. It is void once they are dropped. */
  private @Nullable Object plans;

  /** For each word: where it lies in slot 0, its column's size, and the bytes left of its value. */
  private final int[] places;

  /**
   * @param given how many of the components are bare types of data, whose values come as words
   */
  public Creation(EntityChanges changes, Object[] components, int given) {
    this.changes = changes;
    this.components = components;
    this.given = given;
    store = changes.store;
    int count = 0;
    for (int i = 0; i < given; i++) {
      count += Stage.wordsIn(store.types.ofComponent(components[i]).size);
    }
    words = new long[count];
    places = new int[count * INTS_PER_WORD];
  }

  /** Creates one entity, and returns its id. */
  public long create() {
    Plan current =
        plan != null && plans != null && plans.equals(store.archetypes.plans) ? plan : replan();
    Chunk chunk = Mover.writeAhead(current, components, given);
    if (chunk == null) {
      long id = changes.create(components);
      int place = store.entities.placeOf(id);
      write(store.chunks.at(place), Chunk.slotOf(place));
      return id;
    }
    write(chunk, chunk.count);
    store.counters.add(current.target.created, 1);
    return store.chunks.createIdIn(chunk);
  }

  private void write(Chunk chunk, int slot) {
    for (int word = 0, at = 0; word < words.length; word++, at += INTS_PER_WORD) {
      Bytes.setWord(chunk.memory, places[at] + slot * places[at + 1], words[word], places[at + 2]);
    }
  }

  private Plan replan() {
    Plan made = changes.plans.creating(components);
    int at = 0;
    for (int i = 0; i < given; i++) {
      Argument argument = made.arguments[i];
      int size = argument.type.size;
      for (int done = 0; done < size; done += Long.BYTES) {
        places[at++] = made.target.offsets[argument.column] + done;
        places[at++] = size;
        places[at++] = size - done;
      }
    }
    plan = made;
    plans = store.archetypes.plans;
    return made;
  }
}
