package dev.chunkscope.internal.migration;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Segment;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves the entities that have saved types to the archetypes of the types that replace them, in
 * their order. If memory runs out, each entity is whole in one or the other.
 */
final class Repacking {
  /** The type that takes a saved one's place, and how values get there. */
  record Replacement(StoredType type, Conversion conversion) {}

  /**
   * One component of the entity that is moving.
   *
   * @param source its column in the entity's old chunk
   * @param values its new content; null if its bytes or its shared value stay as they are
   */
  private record Part(StoredType type, int source, @Nullable List<Object> values) {}

  /** Entities share a chunk only if they agree on its chunk components. */
  private record Group(Segment segment, List<Object> chunkValues) {}

  private final Store store;
  private final Cells cells;
  private final SavedValues saved;
  private final Map<StoredType, Replacement> replacements;
  private final Set<StoredType> outgoing;
  private final Map<List<StoredType>, Archetype> targets = new HashMap<>();
  private final Map<Group, Chunk> filling = new HashMap<>();

  /**
   * @param outgoing the types that leave the world. The data of one without a replacement is
   *     dropped
   */
  Repacking(Store store, Set<StoredType> outgoing, Map<StoredType, Replacement> replacements) {
    this.store = store;
    this.outgoing = outgoing;
    this.replacements = replacements;
    cells = new Cells(store);
    saved = new SavedValues(store);
  }

  /**
   * The first step, in which no entity moves.
   *
   * @throws IllegalArgumentException if an archetype cannot be made
   */
  void makeArchetypes() {
    changing().forEach(this::makeTarget);
  }

  void moveEntities() {
    for (Archetype archetype : changing()) {
      int[] released =
          IntStream.of(archetype.owningColumns)
              .filter(column -> outgoing.contains(archetype.types[column]))
              .toArray();
      List.copyOf(archetype.chunks).forEach(chunk -> empty(chunk, released));
    }
    outgoing.forEach(this::replaceLists);
    store.chunks.releasePool();
  }

  private List<Archetype> changing() {
    return store.archetypes.all.stream()
        .filter(it -> !it.chunks.isEmpty() && Stream.of(it.types).anyMatch(outgoing::contains))
        .toList();
  }

  private void makeTarget(Archetype archetype) {
    List<StoredType> members = new ArrayList<>();
    for (StoredType type : archetype.types) {
      Replacement replacement = replacements.get(type);
      if (replacement != null || !outgoing.contains(type)) {
        members.add(replacement == null ? type : replacement.type());
      }
    }
    if (Set.copyOf(members).size() < members.size()) {
      throw new IllegalArgumentException(
          "The entities with %s would have one type twice: %s. Drop one with withRemoved."
              .formatted(archetype, members));
    }
    store.archetypes.of(members);
  }

  private void empty(Chunk chunk, int[] released) {
    int moved = 0;
    try {
      for (; moved < chunk.count; moved++) {
        List<Part> parts = partsOf(chunk, moved);
        if (chunk.archetype.isDestroyed && parts.size() == 1) {
          store.entities.destroy(chunk.idAt(moved)); // It has nothing left to wait for.
        } else {
          move(chunk, moved, parts);
        }
        cells.release(chunk, released, moved);
      }
    } finally {
      if (moved > 0) {
        store.chunks.vacate(chunk, 0, moved);
      }
    }
  }

  private List<Part> partsOf(Chunk chunk, int slot) {
    StoredType[] types = chunk.archetype.types;
    List<Part> parts = new ArrayList<>(types.length);
    for (int column = 0; column < types.length; column++) {
      StoredType type = types[column];
      Replacement replacement = replacements.get(type);
      if (replacement != null) {
        List<Object> values = replacement.conversion().apply(chunk, column, slot).orElse(null);
        if (values != null) {
          parts.add(new Part(replacement.type(), column, values));
        }
      } else if (!outgoing.contains(type)) {
        boolean elsewhere = type.kind == ComponentKind.CHUNK;
        parts.add(new Part(type, column, elsewhere ? saved.read(chunk, column, slot) : null));
      }
    }
    return parts;
  }

  private void move(Chunk origin, int slot, List<Part> parts) {
    List<StoredType> members = parts.stream().map(Part::type).toList();
    Archetype archetype = targets.computeIfAbsent(members, store.archetypes::of);
    Segment segment = segmentFor(origin, archetype, parts);
    try {
      Chunk target = chunkFor(segment, parts);
      int targetSlot = target.count;
      writeConverted(target, targetSlot, parts);
      for (Part part : parts) {
        int column = archetype.columnOf(part.type());
        if (part.values() == null && archetype.sizes[column] > 0) {
          long from = origin.offsetOf(part.source(), slot);
          long to = target.offsetOf(column, targetSlot);
          Bytes.copy(origin.memory, from, target.memory, to, archetype.sizes[column]);
        }
        if (!origin.isEnabled(part.source(), slot)) {
          target.setOff(archetype.maskOf[column], targetSlot, true);
        }
      }
      target.setId(targetSlot, origin.idAt(slot));
      store.entities.move(origin.idAt(slot), target.placeOf(targetSlot));
      store.chunks.fill(target, 1);
    } finally {
      store.chunks.dropIfUnused(segment);
    }
  }

  private Segment segmentFor(Chunk origin, Archetype archetype, List<Part> parts) {
    int[] values = new int[archetype.sharedColumns.length];
    for (Part part : parts) {
      StoredType type = part.type();
      if (type.kind == ComponentKind.SHARED) {
        values[archetype.sharedPosition(archetype.columnOf(type))] =
            part.values() == null
                ? origin.sharedValue(part.source())
                : store.shared.intern(type, type.canonical(part.values().getFirst()));
      }
    }
    return archetype.segment(values);
  }

  private Chunk chunkFor(Segment segment, List<Part> parts) {
    if (segment.archetype.meta == null) {
      return store.chunks.withRoom(segment);
    }
    List<Object> chunkValues =
        parts.stream()
            .filter(part -> part.type().kind == ComponentKind.CHUNK)
            .<Object>map(part -> Objects.requireNonNull(part.values()))
            .toList();
    return filling.compute(
        new Group(segment, chunkValues),
        (_, last) -> last != null && last.room() > 0 ? last : store.chunks.allocate(segment));
  }

  /** Writes all of the new content or, if a buffer finds no memory, takes it back. */
  private void writeConverted(Chunk target, int slot, List<Part> parts) {
    IntStream.Builder owning = IntStream.builder();
    try {
      for (Part part : parts) {
        if (part.values() != null) {
          int column = target.archetype.columnOf(part.type());
          Cells.clear(target, column, slot, 1);
          saved.write(target, column, slot, part.values());
          if (part.type().ownsOutside()) {
            owning.add(column);
          }
        }
      }
    } catch (RuntimeException failure) {
      cells.release(target, owning.build().toArray(), slot);
      store.chunks.truncate(target, slot);
      throw failure;
    }
  }

  private void replaceLists(StoredType type) {
    Replacement replacement = replacements.get(type);
    for (long handle : saved.listsOf(type)) {
      if (replacement == null) {
        store.lists.close(handle);
      } else {
        List<Object> elements = replacement.conversion().apply(saved.read(store.lists.get(handle)));
        store.lists.replace(handle, replacement.type(), empty -> saved.write(empty, elements));
      }
    }
  }
}
