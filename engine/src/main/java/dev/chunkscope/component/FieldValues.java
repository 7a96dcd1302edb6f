package dev.chunkscope.component;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;

/** Reads and writes single fields of a struct, by their descriptions. */
final class FieldValues {
  private static final int MOST_BYTES_SHOWN = 32;

  private FieldValues() {}

  static Object read(ByteBuffer struct, Struct.Field field) {
    int at = field.offset();
    return switch (field.type()) {
      case BOOLEAN -> struct.get(at) != 0;
      case BYTE -> struct.get(at);
      case CHAR -> struct.getChar(at);
      case SHORT -> struct.getShort(at);
      case INT -> struct.getInt(at);
      case LONG -> struct.getLong(at);
      case FLOAT -> struct.getFloat(at);
      case DOUBLE -> struct.getDouble(at);
      case ENUM -> constantName(field, struct.getInt(at));
      case ENTITY -> new Entity(struct.getInt(at), struct.getInt(at + 4));
      case BLOB -> new BlobRef<>(struct.getLong(at));
      case NATIVE_LIST -> new NativeListRef<>(struct.getLong(at));
    };
  }

  static void write(ByteBuffer struct, Struct.Field field, Object value) {
    int at = field.offset();
    FieldType type = field.type();
    switch (value) {
      case Boolean flag when type == FieldType.BOOLEAN -> struct.put(at, (byte) (flag ? 1 : 0));
      case Character letter when type == FieldType.CHAR -> struct.putChar(at, letter);
      case Number n when type == FieldType.BYTE -> struct.put(at, n.byteValue());
      case Number n when type == FieldType.SHORT -> struct.putShort(at, n.shortValue());
      case Number n when type == FieldType.INT -> struct.putInt(at, n.intValue());
      case Number n when type == FieldType.LONG -> struct.putLong(at, n.longValue());
      case Number n when type == FieldType.FLOAT -> struct.putFloat(at, n.floatValue());
      case Number n when type == FieldType.DOUBLE -> struct.putDouble(at, n.doubleValue());
      case String name when field.constants().contains(name) ->
          struct.putInt(at, field.constants().indexOf(name));
      case Entity entity when type == FieldType.ENTITY ->
          struct.putInt(at, entity.index()).putInt(at + 4, entity.version());
      case BlobRef<?> blob when type == FieldType.BLOB -> struct.putLong(at, blob.handle());
      case NativeListRef<?> list when type == FieldType.NATIVE_LIST ->
          struct.putLong(at, list.handle());
      default ->
          throw new IllegalArgumentException(
              "Field %s is of type %s and cannot hold %s.".formatted(field.name(), type, value));
    }
  }

  /** Bytes without fields: as one number if they are that small, else the first of them in hex. */
  static String unstructured(byte[] bytes) {
    int significant = bytes.length;
    while (significant > 0 && bytes[significant - 1] == 0) {
      significant--;
    }
    if (significant <= Long.BYTES) {
      ByteBuffer number = ByteBuffer.wrap(Arrays.copyOf(bytes, Long.BYTES));
      return Long.toUnsignedString(number.order(ByteOrder.LITTLE_ENDIAN).getLong());
    }
    String hex = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, MOST_BYTES_SHOWN));
    return bytes.length > MOST_BYTES_SHOWN ? hex + "…" : hex;
  }

  private static String constantName(Struct.Field field, int ordinal) {
    boolean named = ordinal >= 0 && ordinal < field.constants().size();
    return named ? field.constants().get(ordinal) : Integer.toString(ordinal);
  }
}
