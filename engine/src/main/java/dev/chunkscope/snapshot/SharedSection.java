package dev.chunkscope.snapshot;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.io.IOException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** The shared values under their indices, and the order in which free indices will be reused. */
final class SharedSection {
  private SharedSection() {}

  static boolean isPlain(SharedValues.Entry entry) {
    return entry.value instanceof RuntimeValue value ? !value.isStandIn() : entry.type.isPlain();
  }

  static void write(BlockWriter out, Store store, TypeTable types, ObjectTable objects)
      throws IOException {
    SharedValues shared = store.shared;
    out.section(Section.SHARED);
    out.putInt(shared.size());
    for (int index = 0; index < shared.size(); index++) {
      SharedValues.Entry entry = shared.find(index);
      out.putBoolean(entry != null);
      if (entry != null) {
        types.putType(out, entry.type);
        out.putBoolean(entry.mutated);
        out.putBoolean(isPlain(entry));
        if (isPlain(entry)) {
          out.putBytes(entry.type.toRuntime(entry.value).bytes());
        } else {
          objects.putObject(out, entry.value);
        }
      }
    }
    for (int i = 0; i < shared.free.size(); i++) {
      out.putInt(shared.free.get(i));
    }
  }

  static void read(BlockReader in, Store store, TypeTable types, ObjectTable objects)
      throws IOException {
    in.section(Section.SHARED);
    int size = in.getCount(5);
    store.shared.expect(size);
    Set<Integer> free = new HashSet<>();
    for (int index = 0; index < size; index++) {
      if (in.getBoolean()) {
        StoredType type = types.getType(in);
        in.check(type.kind == ComponentKind.SHARED, "a shared value has a type of another kind");
        boolean mutated = in.getBoolean();
        Object value =
            in.getBoolean()
                ? type.canonical(RuntimeValue.of(type.description, in.getBytes()))
                : objects.getObject(in, type);
        in.check(value != null, "a shared value is missing");
        store.shared.put(index, type, Objects.requireNonNull(value)).mutated = mutated;
      } else {
        free.add(index);
      }
    }
    while (!free.isEmpty()) {
      int index = in.getInt();
      in.check(free.remove(index), "a free shared index is in use");
      store.shared.free.push(index);
    }
  }
}
