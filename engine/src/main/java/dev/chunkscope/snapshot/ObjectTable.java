package dev.chunkscope.snapshot;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.census.CensusTaker;
import dev.chunkscope.internal.migration.EnumConstants;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The values that are not plain data, each once, so that what was one object loads as one. Later
 * sections refer to an object by its position here.
 */
final class ObjectTable {
  private static final int NONE = -1;

  private enum Form {
    TEXT,
    ENCODED,
    COMPANION,
    CARRIED,
    CONSTANT
  }

  /** What a codec made of an object, or of the companion of a link. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  private record Encoded(Form form, String className, byte[] bytes) {}

  /** One of the objects of an encoded companion, which brings it back itself. */
  private record Carried(Encoded companion, int position) {}

  /**
   * A loaded object that no codec could bring back, until its type is known.
   *
   * @param content what was saved besides its text: one of the records above, or an enum's constant
   */
  private record Undecoded(String text, @Nullable Object content) {}

  private final Store store;
  private final List<Object> objects = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> positions = new IdentityHashMap<>();
  private final Set<CompanionLink> unclaimed = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The classes of which a save kept only the text. */
  final Set<String> savedAsText = new TreeSet<>();

  private final Map<String, Optional<Codecs.Codec<?>>> decoders = new HashMap<>();

  private ObjectTable(Store store) {
    this.store = store;
  }

  void putObject(BlockWriter out, @Nullable Object object) throws IOException {
    out.putInt(object == null ? NONE : Objects.requireNonNull(positions.get(object)));
  }

  @Nullable Object getObject(BlockReader in, StoredType type) throws IOException {
    int position = in.getInt();
    if (position == NONE) {
      return null;
    }
    in.check(position >= 0 && position < objects.size(), "it refers to a missing object");
    if (objects.get(position) instanceof Undecoded(String text, Object content)) {
      RuntimeValue standIn = RuntimeValue.standIn(type.description, text);
      objects.set(position, standIn);
      if (content != null) {
        store.undecoded.put(standIn, content);
      }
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
    List<Object> all = objectsOf(store);
    IdentityHashMap<Object, Object> contents = encode(all, store, options.codecs);
    // Companions come first, so that the objects that they carry can refer back to them.
    ObjectTable table = new ObjectTable(store);
    IdentityHashMap<Encoded, Integer> companions = new IdentityHashMap<>();
    for (Object object : all) {
      if (contents.get(object) instanceof Encoded encoded && encoded.form() == Form.COMPANION) {
        companions.put(encoded, table.number(object));
      }
    }
    all.forEach(table::number);
    out.section(Section.OBJECTS);
    out.putInt(table.objects.size());
    for (Object object : table.objects) {
      out.putText(CensusTaker.textOf(object));
      switch (contents.get(object)) {
        case Encoded(Form form, String className, byte[] bytes) -> {
          out.putText(form.name());
          out.putText(className);
          out.putBytes(bytes);
        }
        case Carried(Encoded companion, int position) when companions.containsKey(companion) -> {
          out.putText(Form.CARRIED.name());
          out.putInt(Objects.requireNonNull(companions.get(companion)));
          out.putInt(position);
        }
        case EnumConstants.Saved(String name) -> {
          out.putText(Form.CONSTANT.name());
          out.putText(name);
        }
        case null, default -> {
          out.putText(Form.TEXT.name());
          table.savedAsText.add(classNameOf(object));
        }
      }
    }
    return table;
  }

  private static IdentityHashMap<Object, Object> encode(
      List<Object> all, Store store, Codecs codecs) {
    IdentityHashMap<Object, Object> contents = new IdentityHashMap<>();
    for (Object object : all) {
      Object value = object instanceof CompanionLink link ? link.companion() : object;
      Codecs.Codec<?> codec = codecs.toEncode(value).orElse(null);
      if (store.undecoded.containsKey(object)) {
        contents.put(object, store.undecoded.get(object));
      } else if (codec != null && object instanceof CompanionLink link) {
        Encoded companion =
            new Encoded(Form.COMPANION, codec.type().getName(), codec.encode(value));
        contents.put(object, companion);
        List<Object> carried = link.companion().objects();
        for (int i = 0; i < carried.size(); i++) {
          contents.put(carried.get(i), new Carried(companion, i));
        }
      } else if (codec != null) {
        contents.computeIfAbsent(
            object, _ -> new Encoded(Form.ENCODED, codec.type().getName(), codec.encode(value)));
      } else if (object instanceof Enum<?> constant) {
        contents.putIfAbsent(object, new EnumConstants.Saved(constant.name()));
      }
    }
    return contents;
  }

  private static String classNameOf(Object object) {
    return switch (object) {
      case CompanionLink link -> link.companion().getClass().getName();
      case RuntimeValue standIn -> standIn.type().name();
      default -> object.getClass().getName();
    };
  }

  static ObjectTable read(BlockReader in, Store store, SnapshotOptions options) throws IOException {
    ObjectTable table = new ObjectTable(store);
    in.section(Section.OBJECTS);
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
    String text = in.getText();
    Form form = in.getConstant(Form.class);
    return switch (form) {
      case TEXT -> new Undecoded(text, null);
      case CONSTANT -> new Undecoded(text, new EnumConstants.Saved(in.getText()));
      case ENCODED, COMPANION ->
          decode(text, new Encoded(form, in.getText(), in.getBytes()), options);
      case CARRIED ->
          switch (in.getOneOf(objects)) {
            case CompanionLink link -> in.getOneOf(link.companion().objects());
            case Undecoded(var _, Encoded companion) ->
                new Undecoded(text, new Carried(companion, in.getInt()));
            default -> throw in.damaged("an object is carried by what is no companion");
          };
    };
  }

  private Object decode(String text, Encoded encoded, SnapshotOptions options) {
    Optional<Codecs.Codec<?>> codec =
        decoders.computeIfAbsent(
            encoded.className(), name -> options.codecs.toDecode(name, options.migrations));
    if (codec.isEmpty()) {
      return new Undecoded(text, encoded);
    }
    Object decoded = codec.get().codec().decode(encoded.bytes());
    if (encoded.form() == Form.COMPANION && decoded instanceof Companion companion) {
      CompanionLink link = new CompanionLink(companion);
      unclaimed.add(link);
      return link;
    }
    return decoded;
  }

  private int number(Object object) {
    return positions.computeIfAbsent(
        object,
        _ -> {
          objects.add(object);
          return objects.size() - 1;
        });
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
