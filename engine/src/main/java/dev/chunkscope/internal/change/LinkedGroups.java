package dev.chunkscope.internal.change;

import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Store;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/** Reads which entities are cloned and destroyed together. */
public final class LinkedGroups {
  private LinkedGroups() {}

  /** The entity in a slot, then the live entities that it lists, each once. */
  public static List<Entity> of(Store store, Chunk chunk, int slot) {
    Entity root = Bytes.entityOf(chunk.idAt(slot));
    if (chunk.archetype.linksColumn == Archetype.ABSENT) {
      return List.of(root);
    }
    Set<Entity> members = new LinkedHashSet<>();
    members.add(root);
    forEachListed(store, chunk, slot, id -> members.add(Bytes.entityOf(id)));
    members.removeIf(member -> store.placeOf(member) == EntityTable.NOWHERE);
    return List.copyOf(members);
  }

  /** Gives each id in the list of the entity in a slot, alive or not. */
  static void forEachListed(Store store, Chunk chunk, int slot, LongConsumer action) {
    BufferHeader links = chunk.buffer(chunk.archetype.linksColumn, slot);
    MemorySegment elements = store.buffers.elements(links);
    for (int i = 0; i < links.length(); i++) {
      action.accept(Bytes.longAt(elements, links.offsetOf(i)));
    }
  }
}
