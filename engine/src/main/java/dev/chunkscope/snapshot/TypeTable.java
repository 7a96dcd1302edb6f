package dev.chunkscope.snapshot;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The descriptions of all types. Later sections refer to a type by its position here. */
final class TypeTable {
  private final List<StoredType> types = new ArrayList<>();
  private final Map<StoredType, Integer> positions = new HashMap<>();

  /** The types of meta entities are not saved. They follow the saved ones in the numbering. */
  private TypeTable(Store store) {
    types.addAll(store.types.all());
    types.add(store.types.chunkHeader);
    for (StoredType type : store.types.all()) {
      if (type.metaTwin != null) {
        types.add(type.metaTwin);
      }
    }
    types.forEach(type -> positions.put(type, positions.size()));
  }

  void putType(BlockWriter out, StoredType type) throws IOException {
    out.putInt(Objects.requireNonNull(positions.get(type)));
  }

  StoredType getType(BlockReader in) throws IOException {
    return in.getOneOf(types);
  }

  static TypeTable write(BlockWriter out, Store store) throws IOException {
    out.section(Section.TYPES);
    out.putInt(store.types.all().size());
    for (StoredType type : store.types.all()) {
      ComponentType description = type.description;
      out.putText(type.name);
      out.putText(type.className);
      out.putText(description.name());
      out.putText(description.kind().name());
      out.putBoolean(type.isPlain());
      if (type.isPlain()) {
        writeStruct(out, description.struct().orElseThrow());
      }
      out.putInt(description.inlineCapacity());
      out.putInt(description.maxPerChunk().orElse(0));
      out.putBoolean(description.enableable());
      out.putBoolean(description.cleanup());
    }
    return new TypeTable(store);
  }

  static TypeTable read(BlockReader in, Store store) throws IOException {
    in.section(Section.TYPES);
    Set<String> names = new HashSet<>();
    for (int left = in.getCount(26); left > 0; left--) {
      in.check(names.add(in.getText()), "two types have one name");
      String className = in.getText();
      store.types.addUnclaimed(readDescription(in), className);
    }
    return new TypeTable(store);
  }

  private static ComponentType readDescription(BlockReader in) throws IOException {
    String name = in.getText();
    ComponentKind kind = in.getConstant(ComponentKind.class);
    ComponentType type =
        in.getBoolean()
            ? ComponentType.described(name, kind, readStruct(in))
            : ComponentType.described(name, kind);
    int inline = in.getInt();
    int max = in.getInt();
    type = kind == ComponentKind.BUFFER ? type.withInlineCapacity(inline) : type;
    type = max == 0 ? type : type.withMaxPerChunk(max);
    type = in.getBoolean() ? type.asEnableable() : type;
    return in.format >= 2 && in.getBoolean() ? type.asCleanup() : type;
  }

  private static void writeStruct(BlockWriter out, Struct struct) throws IOException {
    out.putInt(struct.size());
    out.putInt(struct.fields().size());
    for (Struct.Field field : struct.fields()) {
      out.putText(field.name());
      out.putText(field.type().name());
      out.putInt(field.offset());
      out.putInt(field.constants().size());
      for (String constant : field.constants()) {
        out.putText(constant);
      }
    }
  }

  private static Struct readStruct(BlockReader in) throws IOException {
    int size = in.getInt();
    List<Struct.Field> fields = new ArrayList<>();
    for (int left = in.getCount(16); left > 0; left--) {
      String name = in.getText();
      FieldType type = in.getConstant(FieldType.class);
      int offset = in.getInt();
      List<String> constants = new ArrayList<>();
      for (int more = in.getCount(4); more > 0; more--) {
        constants.add(in.getText());
      }
      fields.add(new Struct.Field(name, type, offset, constants));
    }
    return new Struct(size, fields);
  }
}
