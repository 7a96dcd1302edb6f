package dev.chunkscope.internal.census;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ValueFacts.Resource;
import dev.chunkscope.census.build.ValueFacts.Unreferenced;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.store.BlobTable;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Marks the native lists and blobs that plain data refers to, and counts the rest. */
final class References {
  private record Sort(Resource resource, String holds) {}

  private static final class Count {
    final Set<TypeInfo> holders = new LinkedHashSet<>();
    long referenced;
    long unreferenced;
    long bytes;
  }

  private final Store store;
  private final Map<StoredType, List<Struct.Field>> fields = new HashMap<>();

  /** By handle, the first type that was seen to refer to it. */
  private final Map<Long, TypeInfo> lists = new HashMap<>();

  private final Map<Long, TypeInfo> blobs = new HashMap<>();

  /** Lists that are referred to, and whose own elements have not been read yet. */
  private final Deque<Long> unread = new ArrayDeque<>();

  References(Store store) {
    this.store = store;
  }

  /** Whether a type has a field that refers to a list or a blob. */
  boolean areIn(StoredType type) {
    return !fieldsOf(type).isEmpty();
  }

  /** Marks what a run of structs refers to. */
  void addAll(StoredType type, MemorySegment memory, long offset, int structs) {
    for (Struct.Field field : fieldsOf(type)) {
      for (long i = 0; i < structs; i++) {
        long at = offset + i * type.size + field.offset();
        mark(type, field, memory.get(ValueLayout.JAVA_LONG_UNALIGNED, at));
      }
    }
  }

  /** What is left, once shared values and the elements of marked lists have had their say. */
  List<Unreferenced> unreferenced() {
    markFromSharedValues();
    while (!unread.isEmpty()) {
      BufferHeader list = store.lists.get(unread.pop());
      addAll(list.type(), store.buffers.elements(list), list.offsetOf(0), list.length());
    }
    Map<Sort, Count> counts = new LinkedHashMap<>();
    for (long handle : store.lists.handles()) {
      BufferHeader list = store.lists.get(handle);
      Sort sort = new Sort(Resource.NATIVE_LIST, list.type().name);
      count(counts, sort, lists.get(handle), (long) list.capacity() * list.type().size);
    }
    for (long handle : store.blobs.handles()) {
      BlobTable.Blob blob = store.blobs.get(handle);
      Sort sort = new Sort(Resource.BLOB, blob.signature.split("\\(", 2)[0]);
      count(counts, sort, blobs.get(handle), blob.packed.length);
    }
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue().unreferenced > 0)
        .map(entry -> describe(entry.getKey(), entry.getValue()))
        .toList();
  }

  private void markFromSharedValues() {
    for (int index = 0; index < store.shared.size(); index++) {
      SharedValues.Entry entry = store.shared.find(index);
      if (entry != null && areIn(entry.type)) {
        RuntimeValue value = entry.type.toRuntime(entry.value);
        for (Struct.Field field : fieldsOf(entry.type)) {
          switch (value.get(field.name())) {
            case BlobRef<?> blob -> mark(entry.type, field, blob.handle());
            case NativeListRef<?> list -> mark(entry.type, field, list.handle());
            default -> throw new IllegalStateException(field.name() + " is no reference.");
          }
        }
      }
    }
  }

  private void mark(StoredType holder, Struct.Field field, long handle) {
    if (field.type() == FieldType.BLOB) {
      blobs.putIfAbsent(handle, holder.info);
    } else if (store.lists.handles().contains(handle)
        && lists.putIfAbsent(handle, holder.info) == null) {
      unread.push(handle);
    }
  }

  private List<Struct.Field> fieldsOf(StoredType type) {
    return fields.computeIfAbsent(
        type,
        _ ->
            type.description.struct().stream()
                .flatMap(struct -> struct.fields().stream())
                .filter(it -> it.type() == FieldType.BLOB || it.type() == FieldType.NATIVE_LIST)
                .toList());
  }

  private static void count(
      Map<Sort, Count> counts, Sort sort, @Nullable TypeInfo holder, long bytes) {
    Count count = counts.computeIfAbsent(sort, _ -> new Count());
    if (holder == null) {
      count.unreferenced++;
      count.bytes += bytes;
    } else {
      count.referenced++;
      count.holders.add(holder);
    }
  }

  private static Unreferenced describe(Sort sort, Count count) {
    return new Unreferenced(
        sort.resource,
        sort.holds,
        count.unreferenced,
        count.bytes,
        count.referenced,
        List.copyOf(count.holders));
  }
}
