package dev.chunkscope.snapshot;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.census.CensusTaker;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that are not plain data, each once, so that what was one object loads as one. Later
 * sections refer to an object by its position here.
 */
final class ObjectTable {
  private static final String TAG = "OBJS";
  private static final int NONE = -1;

  /** How an object was saved, besides its text. */
  private enum Form {
    TEXT,
    ENCODED,
    /** A companion link, whose companion is encoded. */
    COMPANION,
    /** One of the objects of an encoded companion, which brings it back itself. */
    CARRIED
  }

  private record Carried(int companion, int position) {}

  private final IdentityHashMap<Object, Integer> positions = new IdentityHashMap<>();

  /** While loading, a {@link Text} stands for each object that could not be decoded. */
  private final List<Object> objects = new ArrayList<>();

  private final Set<CompanionLink> unclaimed = Collections.newSetFromMap(new IdentityHashMap<>());

  private record Text(String text) {}

  private ObjectTable() {}

  void putObject(BlockWriter out, @Nullable Object object) throws IOException {
    out.putInt(object == null ? NONE : Objects.requireNonNull(positions.get(object)));
  }

  @Nullable Object getObject(BlockReader in, StoredType type) throws IOException {
    int position = in.getInt();
    if (position == NONE) {
      return null;
    }
    in.check(position >= 0 && position < objects.size(), "it refers to a missing object");
    if (objects.get(position) instanceof Text saved) {
      objects.set(position, RuntimeValue.standIn(type.description, saved.text()));
    } else if (objects.get(position) instanceof CompanionLink link) {
      in.check(unclaimed.remove(link), "two entities own one companion");
    }
    return objects.get(position);
  }

  /** After a failed load, these have no entity that would close them. */
  void closeUnclaimedCompanions() {
    unclaimed.forEach(link -> link.companion().close());
  }

  static ObjectTable write(BlockWriter out, Store store, SnapshotOptions options)
      throws IOException {
    ObjectTable table = new ObjectTable();
    List<Object> all = objectsOf(store);
    // Companions come first, so that the objects that they carry can refer back to them.
    all.stream().filter(CompanionLink.class::isInstance).forEach(table::number);
    all.forEach(table::number);
    out.section(TAG);
    out.putInt(table.objects.size());
    IdentityHashMap<Object, Carried> carried = new IdentityHashMap<>();
    for (int position = 0; position < table.objects.size(); position++) {
      Object object = table.objects.get(position);
      Object content = object instanceof CompanionLink link ? link.companion() : object;
      SnapshotOptions.Codec<?> codec = options.codecFor(content.getClass().getName());
      Carried place = carried.get(object);
      out.putText(CensusTaker.textOf(object));
      if (place != null) {
        out.putText(Form.CARRIED.name());
        out.putInt(place.companion());
        out.putInt(place.position());
      } else if (codec == null) {
        out.putText(Form.TEXT.name());
      } else {
        out.putText((object instanceof CompanionLink ? Form.COMPANION : Form.ENCODED).name());
        out.putText(content.getClass().getName());
        out.putBytes(codec.encode(content));
        if (object instanceof CompanionLink link) {
          List<Object> objects = link.companion().objects();
          for (int i = 0; i < objects.size(); i++) {
            carried.put(objects.get(i), new Carried(position, i));
          }
        }
      }
    }
    return table;
  }

  static ObjectTable read(BlockReader in, SnapshotOptions options) throws IOException {
    ObjectTable table = new ObjectTable();
    in.section(TAG);
    try {
      for (int left = in.getCount(12); left > 0; left--) {
        table.objects.add(table.readObject(in, options));
      }
    } catch (IOException | RuntimeException failed) {
      table.closeUnclaimedCompanions();
      throw failed;
    }
    return table;
  }

  private Object readObject(BlockReader in, SnapshotOptions options) throws IOException {
    Text text = new Text(in.getText());
    Form form = in.getConstant(Form.class);
    if (form == Form.TEXT) {
      return text;
    }
    if (form == Form.CARRIED) {
      if (in.getOneOf(objects) instanceof CompanionLink link) {
        return in.getOneOf(link.companion().objects());
      }
      in.getInt();
      return text;
    }
    SnapshotOptions.Codec<?> codec = options.codecFor(in.getText());
    byte[] bytes = in.getBytes();
    Object decoded = codec == null ? text : codec.codec().decode(bytes);
    if (form == Form.COMPANION && decoded instanceof Companion companion) {
      CompanionLink link = new CompanionLink(companion);
      unclaimed.add(link);
      return link;
    }
    return decoded;
  }

  private void number(Object object) {
    if (positions.putIfAbsent(object, objects.size()) == null) {
      objects.add(object);
    }
  }

  private static List<Object> objectsOf(Store store) {
    List<Object> found = new ArrayList<>();
    for (int index = 0; index < store.shared.size(); index++) {
      SharedValues.Entry entry = store.shared.find(index);
      if (entry != null && !SharedSection.isPlain(entry)) {
        found.add(entry.value);
      }
    }
    for (Archetype archetype : store.archetypes.all) {
      for (int column : archetype.owningColumns) {
        if (archetype.types[column].kind == ComponentKind.MANAGED) {
          archetype.chunks.forEach(chunk -> collect(store, chunk, column, found));
        }
      }
    }
    return found;
  }

  private static void collect(Store store, Chunk chunk, int column, List<Object> into) {
    for (int slot = 0; slot < chunk.count; slot++) {
      Object object = store.managed.get(chunk.managedSlot(column, slot));
      if (object != null) {
        into.add(object);
      }
    }
  }
}
