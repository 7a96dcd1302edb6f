package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayList;
import java.util.List;

/** Decodes the types in a signature (II.23.2), with the arguments of a generic type filled in. */
final class Signatures {
  private static final int POINTER = 0x0f;
  private static final int BY_REFERENCE = 0x10;
  private static final int VALUE_TYPE = 0x11;
  private static final int CLASS = 0x12;
  private static final int TYPE_PARAMETER = 0x13;
  private static final int ARRAY = 0x14;
  private static final int GENERIC_INSTANCE = 0x15;
  private static final int FUNCTION_POINTER = 0x1b;
  private static final int VECTOR = 0x1d;
  private static final int REQUIRED_MODIFIER = 0x1f;
  private static final int OPTIONAL_MODIFIER = 0x20;
  private static final int STRING = 0x0e;
  private static final int OBJECT = 0x1c;
  private static final int MAX_RANK = 32;

  /** Stops a signature that contains itself, and generics that grow at every level of nesting. */
  private static final int MAX_PARTS = 200;

  private final Assembly assembly;
  private final List<ClrType> arguments;
  private int parts;

  /** For decoding one signature. */
  Signatures(Assembly assembly, List<ClrType> arguments) {
    this.assembly = assembly;
    this.arguments = arguments;
  }

  ClrType fieldType(Cursor signature) {
    return type(signature.skip(1));
  }

  /** Whether a field's type has a required modifier, which in C# only {@code volatile} gives it. */
  static boolean isVolatile(Cursor signature) {
    return signature.skip(1).u8() == REQUIRED_MODIFIER;
  }

  /** The type that a TypeDef, TypeRef or TypeSpec row stands for. */
  ClrType typeAt(Row row) {
    return row.table() == Table.TYPE_SPEC ? type(row.blob(0)) : assembly.typeAt(row);
  }

  /** Gives a type what only a reference to it can tell. */
  static ClrType construct(ClrType type, boolean valueType, List<ClrType> arguments) {
    return switch (type) {
      case AbsentType absent -> new AbsentType(absent.typeName(), valueType, arguments);
      case DefinedType defined when !arguments.isEmpty() -> defined.with(arguments);
      default -> type;
    };
  }

  private ClrType type(Cursor in) {
    countPart();
    int code = in.u8();
    return switch (code) {
      case STRING -> assembly.resolve(TypeName.core("String"));
      case OBJECT -> assembly.resolve(TypeName.core("Object"));
      case POINTER -> new Indirection(type(in), "*");
      case BY_REFERENCE -> new Indirection(type(in), "&");
      case VECTOR -> new Indirection(type(in), "[]");
      case ARRAY -> array(in);
      case VALUE_TYPE, CLASS -> construct(token(in), code == VALUE_TYPE, List.of());
      case GENERIC_INSTANCE -> genericInstance(in);
      case TYPE_PARAMETER -> argument(in.compressed());
      case FUNCTION_POINTER -> functionPointer(in);
      case REQUIRED_MODIFIER, OPTIONAL_MODIFIER -> {
        in.compressed();
        yield type(in);
      }
      default ->
          Primitive.withCode(code)
              .orElseThrow(() -> new MetadataException("a signature has the unknown code " + code));
    };
  }

  private ClrType token(Cursor in) {
    return typeAt(Row.decode(assembly.metadata(), Column.TYPE_DEF_OR_REF, in.compressed()));
  }

  private ClrType genericInstance(Cursor in) {
    boolean valueType = in.u8() == VALUE_TYPE;
    ClrType generic = token(in);
    return construct(generic, valueType, types(in, in.compressed()));
  }

  private ClrType array(Cursor in) {
    ClrType element = type(in);
    int rank = Math.clamp(in.compressed(), 1, MAX_RANK);
    for (int sizesThenBounds = 0; sizesThenBounds < 2; sizesThenBounds++) {
      for (int left = in.compressed(); left > 0; left--) {
        in.compressed();
      }
    }
    return new Indirection(element, "[" + ",".repeat(rank - 1) + "]");
  }

  /**
   * Reflection reports one as an {@code IntPtr}. Its result and parameters are only passed over.
   */
  private ClrType functionPointer(Cursor in) {
    types(in, in.skip(1).compressed() + 1);
    return Primitive.INT_PTR;
  }

  private List<ClrType> types(Cursor in, int count) {
    List<ClrType> types = new ArrayList<>();
    while (types.size() < count) {
      types.add(type(in));
    }
    return List.copyOf(types);
  }

  private ClrType argument(int index) {
    if (index >= arguments.size()) {
      throw new MetadataException("a signature uses a generic parameter that its type lacks");
    }
    countPartsOf(arguments.get(index));
    return arguments.get(index);
  }

  private void countPartsOf(ClrType type) {
    countPart();
    type.arguments().forEach(this::countPartsOf);
    if (type instanceof Indirection indirection) {
      countPartsOf(indirection.element());
    }
  }

  private void countPart() {
    if (++parts > MAX_PARTS) {
      throw new MetadataException("a signature does not end");
    }
  }
}
