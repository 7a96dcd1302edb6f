package dev.chunkscope.source.sketch;

import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.input.Node;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Lays out the {@code fields} of a sketch's types, which go by their Java and C# type names. */
final class StructReader {
  /** A short text can name many scalars through aliases and matrices, so they have a limit. */
  private static final int MAX_SCALARS = 500_000;

  private static final Map<String, FieldType> SCALARS = scalars();
  private static final Map<String, Struct> STRUCTS = structs();

  private long scalars;

  Struct read(Node fields) {
    Struct.Builder struct = Struct.builder();
    for (Node.Entry field : fields.entries()) {
      String name = field.key().text();
      Node type = field.value();
      String typeName = type.isMapping() ? "" : type.text().toLowerCase(Locale.ROOT);
      FieldType scalar = SCALARS.get(typeName);
      if (scalar != null) {
        count(1, type);
        struct.field(name, scalar);
      } else {
        Struct nested = type.isMapping() ? read(type) : struct(typeName, type);
        count(nested.fields().size(), type);
        struct.field(name, nested);
      }
    }
    return struct.build();
  }

  private void count(int more, Node place) {
    scalars += more;
    if (scalars > MAX_SCALARS) {
      throw place.error("a sketch may have at most " + Units.count(MAX_SCALARS) + " fields.");
    }
  }

  private static Struct struct(String name, Node place) {
    // The type of a fixed list's elements makes no difference to its size.
    Struct struct = STRUCTS.get(name.replaceFirst("^(fixedlist\\w+)\\s*<.*>$", "$1"));
    if (struct == null) {
      List<String> known = new ArrayList<>(SCALARS.keySet());
      known.addAll(STRUCTS.keySet());
      throw place.error(Suggestions.unknown("field type", place.text(), known));
    }
    return struct;
  }

  /** Only size and alignment matter to a layout, so unsigned types and half borrow a type. */
  private static Map<String, FieldType> scalars() {
    Map<String, FieldType> types = new LinkedHashMap<>();
    for (FieldType type : FieldType.values()) {
      List<String> names =
          switch (type) {
            case BOOLEAN -> List.of("bool", "boolean");
            case BYTE -> List.of("byte", "sbyte");
            case CHAR -> List.of("char", "character");
            case SHORT -> List.of("short", "ushort", "int16", "uint16", "half");
            case INT -> List.of("int", "uint", "integer", "int32", "uint32");
            case LONG -> List.of("long", "ulong", "int64", "uint64", "nint", "nuint", "intptr");
            case FLOAT -> List.of("float", "single");
            case DOUBLE -> List.of("double");
            case ENUM -> List.of("enum");
            case ENTITY -> List.of("entity");
            case BLOB -> List.of("blob", "blobref", "blobassetreference");
            case NATIVE_LIST -> List.of("nativelist", "nativelistref");
          };
      names.forEach(name -> types.put(name, type));
    }
    return types;
  }

  private static Map<String, Struct> structs() {
    Map<String, Struct> types = new LinkedHashMap<>();
    for (String scalar :
        List.of("float", "double", "int", "uint", "bool", "half", "short", "byte")) {
      Struct.Builder vector = Struct.builder();
      FieldType type = Objects.requireNonNull(SCALARS.get(scalar));
      vector.field("x", type);
      for (int rows = 2; rows <= 4; rows++) {
        Struct column = vector.field("xyzw".substring(rows - 1, rows), type).build();
        types.put(scalar + rows, column);
        Struct.Builder matrix = Struct.builder().field("c0", column);
        for (int columns = 2; columns <= 4; columns++) {
          types.put(
              scalar + rows + "x" + columns, matrix.field("c" + (columns - 1), column).build());
        }
      }
    }
    for (int length = 2; length <= 4; length++) {
      types.put("vector" + length, Objects.requireNonNull(types.get("float" + length)));
    }
    for (int bytes : List.of(32, 64, 128, 512, 4096)) {
      types.put("fixedstring" + bytes + "bytes", startingWith(FieldType.SHORT, bytes));
      types.put("fixedlist" + bytes + "bytes", startingWith(FieldType.LONG, bytes));
    }
    types.put("quaternion", Objects.requireNonNull(types.get("float4")));
    return types;
  }

  /** So many bytes, aligned as their first field is. */
  private static Struct startingWith(FieldType first, int bytes) {
    return new Struct(bytes, List.of(new Struct.Field("length", first, 0, List.of())));
  }
}
