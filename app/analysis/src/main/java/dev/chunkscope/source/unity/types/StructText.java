package dev.chunkscope.source.unity.types;

import dev.chunkscope.source.unity.dotnet.ClrType;
import dev.chunkscope.source.unity.dotnet.Field;
import dev.chunkscope.source.unity.dotnet.Primitive;
import dev.chunkscope.source.unity.dotnet.StructLayouts;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes a struct's bytes as its fields: {@code SceneSection[SceneGUID=[…], Section=0]}. */
final class StructText {
  private static final int MAX_LENGTH = 200;

  private final StructLayouts layouts;
  private final ByteBuffer bytes;
  private final StringBuilder text = new StringBuilder();

  private StructText(StructLayouts layouts, MemorySegment bytes) {
    this.layouts = layouts;
    this.bytes = bytes.asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The bytes must be as many as the type's layout says. */
  static String of(ClrType struct, StructLayouts layouts, MemorySegment bytes) {
    StructText writer = new StructText(layouts, bytes);
    writer.text.append(struct.typeName().simpleName());
    writer.fields(struct, 0);
    return writer.text.length() > MAX_LENGTH
        ? writer.text.substring(0, MAX_LENGTH) + "…"
        : writer.text.toString();
  }

  private void fields(ClrType struct, int at) {
    text.append('[');
    for (int i = 0; i < struct.fields().size() && text.length() <= MAX_LENGTH; i++) {
      Field field = struct.fields().get(i);
      text.append(i == 0 ? "" : ", ").append(field.name().isEmpty() ? "" : field.name() + "=");
      value(field.type(), at + layouts.of(struct).offsets().get(i));
    }
    text.append(']');
  }

  private void value(ClrType type, int at) {
    if (type instanceof Primitive primitive) {
      text.append(number(primitive, at));
    } else if (!type.isValueType()) {
      text.append("pointer");
    } else if (type.fields().size() == 1
        && layouts.of(type.fields().getFirst().type()).size() == layouts.of(type).size()) {
      value(type.fields().getFirst().type(), at); // An enum, or another mere wrapper.
    } else {
      fields(type, at);
    }
  }

  private Object number(Primitive type, int at) {
    return switch (type) {
      case BOOLEAN -> bytes.get(at) != 0;
      case SBYTE -> bytes.get(at);
      case BYTE, VOID -> Byte.toUnsignedInt(bytes.get(at));
      case INT16 -> bytes.getShort(at);
      case UINT16, CHAR -> Short.toUnsignedInt(bytes.getShort(at));
      case INT32 -> bytes.getInt(at);
      case UINT32 -> Integer.toUnsignedString(bytes.getInt(at));
      case INT64, INT_PTR -> bytes.getLong(at);
      case UINT64, UINT_PTR -> Long.toUnsignedString(bytes.getLong(at));
      case SINGLE -> bytes.getFloat(at);
      case DOUBLE -> bytes.getDouble(at);
    };
  }
}
