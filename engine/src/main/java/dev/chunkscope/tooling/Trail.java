package dev.chunkscope.tooling;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.tooling.FollowedEntity.Change;
import dev.chunkscope.tooling.FollowedEntity.Move;
import dev.chunkscope.tooling.FollowedEntity.Slot;
import dev.chunkscope.tooling.FollowedEntity.Value;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has happened to one entity, found by comparing it with a copy from the last look. */
final class Trail {
  private static final int MAX_MOVES = 200;
  private static final MemorySegment NOTHING = MemorySegment.ofArray(new byte[0]);

  /** One component as it was. {@code handle} tells shared values and managed objects apart. */
  private record Copy(MemorySegment bytes, int handle, boolean enabled) {}

  private final Store store;
  private final Entity entity;
  private final Map<StoredType, Copy> copies = new HashMap<>();
  private final Map<FieldName, Change> changes = new HashMap<>();
  private final Deque<Move> moves = new ArrayDeque<>();
  private StoredType[] types = new StoredType[0];
  private int place = EntityTable.NOWHERE;
  private @Nullable Slot slot;
  private long stamp;

  Trail(Store store, Entity entity) {
    this.store = store;
    this.entity = entity;
    look("", 0);
    changes.clear();
  }

  /** Charges whatever differs from the last look to this system. */
  void look(String system, long frame) {
    int now = store.entities.placeOf(Bytes.idOf(entity));
    Change change = new Change(system, frame, stamp + 1, "");
    if (now == EntityTable.NOWHERE) {
      log(change, Optional.empty(), types, List.of());
      slot = null;
      return;
    }
    Chunk chunk = store.chunks.at(now);
    StoredType[] present = chunk.archetype.types;
    List<String> reshared = new ArrayList<>(0);
    for (int column = 0; column < present.length; column++) {
      boolean had = copies.containsKey(present[column]);
      if (compare(chunk, column, Chunk.slotOf(now), change)
          && had
          && present[column].kind == ComponentKind.SHARED) {
        reshared.add(present[column].name);
      }
    }
    Slot here = new Slot(WorldAccess.idOf(chunk.archetype), chunk.index, Chunk.slotOf(now));
    if (now != place || !Arrays.equals(types, present) || !reshared.isEmpty()) {
      log(change, Optional.of(here), present, reshared);
      copies.keySet().retainAll(List.of(present));
    }
    place = now;
    slot = here;
    types = present;
  }

  FollowedEntity describe(Optional<Entity> successor) {
    List<Value> values = new ArrayList<>();
    if (slot != null) {
      Chunk chunk = store.chunks.at(place);
      for (int column = 0; column < types.length; column++) {
        describe(chunk, column, values);
      }
    }
    return new FollowedEntity(
        entity,
        store.counters.frame,
        stamp,
        Optional.ofNullable(slot),
        successor,
        List.copyOf(values),
        List.copyOf(moves));
  }

  private void describe(Chunk chunk, int column, List<Value> values) {
    StoredType type = types[column];
    int at = Chunk.slotOf(place);
    EntityDetails.Component component = WorldAccess.describe(store, chunk, column, at);
    values.add(valueOf(component, "", component.text(), Entity.NONE));
    MemorySegment bytes = bytesOf(chunk, column, at);
    List<Struct.Field> fields = FieldValues.fieldsOf(type);
    for (int i = 0; i < component.fields().size(); i++) {
      Entity reference = Entity.NONE;
      if (type.kind == ComponentKind.BUFFER && type.entityOffsets.length > 0) {
        reference = FieldValues.entity(bytes, (long) i * type.size + type.entityOffsets[0]);
      } else if (type.kind == ComponentKind.DATA && fields.get(i).type() == FieldType.ENTITY) {
        reference = FieldValues.entity(bytes, fields.get(i).offset());
      }
      EntityDetails.Field field = component.fields().get(i);
      values.add(valueOf(component, field.name(), field.text(), reference));
    }
  }

  private Value valueOf(EntityDetails.Component of, String field, String text, Entity reference) {
    return new Value(
        of.type().name(),
        field,
        text,
        of.enabled(),
        Optional.of(reference).filter(it -> !it.equals(Entity.NONE)),
        Optional.ofNullable(changes.get(new FieldName(of.type().name(), field))));
  }

  /** Notes what differs in one component, and says whether anything does. */
  private boolean compare(Chunk chunk, int column, int at, Change change) {
    StoredType type = chunk.archetype.types[column];
    MemorySegment bytes = bytesOf(chunk, column, at);
    int handle =
        switch (type.kind) {
          case SHARED -> chunk.sharedValue(column);
          case MANAGED -> System.identityHashCode(store.managed.get(chunk.managedSlot(column, at)));
          case DATA, BUFFER, TAG, CHUNK -> 0;
        };
    boolean enabled = chunk.isEnabled(column, at);
    Copy old = copies.get(type);
    if (old != null
        && old.handle() == handle
        && old.enabled() == enabled
        && old.bytes().mismatch(bytes) < 0) {
      return false;
    }
    if (old == null) {
      changes.keySet().removeIf(it -> it.type().equals(type.name));
    } else if (type.kind == ComponentKind.DATA) {
      compareFields(type, old.bytes(), bytes, change);
    }
    stamp = change.stamp();
    changes.put(new FieldName(type.name, ""), change);
    copies.put(
        type,
        new Copy(MemorySegment.ofArray(bytes.toArray(ValueLayout.JAVA_BYTE)), handle, enabled));
    return true;
  }

  private void compareFields(StoredType type, MemorySegment old, MemorySegment now, Change change) {
    for (Struct.Field field : FieldValues.fieldsOf(type)) {
      long from = field.offset();
      long to = from + field.type().size();
      if (MemorySegment.mismatch(old, from, to, now, from, to) >= 0) {
        changes.put(
            new FieldName(type.name, field.name()),
            new Change(
                change.system(), change.frame(), change.stamp(), FieldValues.text(old, 0, field)));
      }
    }
  }

  private MemorySegment bytesOf(Chunk chunk, int column, int at) {
    StoredType type = chunk.archetype.types[column];
    return switch (type.kind) {
      case DATA -> chunk.memory.asSlice(chunk.offsetOf(column, at), type.size);
      case BUFFER -> {
        BufferHeader buffer = chunk.buffer(column, at);
        long length = (long) buffer.length() * type.size;
        yield store.buffers.elements(buffer).asSlice(buffer.offsetOf(0), length);
      }
      case TAG, SHARED, CHUNK, MANAGED -> NOTHING;
    };
  }

  private void log(Change change, Optional<Slot> to, StoredType[] present, List<String> reshared) {
    if (slot != null) {
      stamp = change.stamp();
      moves.add(
          new Move(
              change,
              slot,
              to,
              missing(present, types),
              missing(types, present),
              List.copyOf(reshared)));
      if (moves.size() > MAX_MOVES) {
        moves.remove();
      }
    }
  }

  private static List<String> missing(StoredType[] these, StoredType[] from) {
    return Stream.of(these).filter(it -> !List.of(from).contains(it)).map(it -> it.name).toList();
  }
}
