package dev.chunkscope.tooling;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.store.StoredType;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/** Reads single fields straight from memory, which marks no chunk as changed. */
final class FieldValues {
  private FieldValues() {}

  static List<Struct.Field> fieldsOf(StoredType type) {
    return type.description.struct().map(Struct::fields).orElse(List.of());
  }

  static boolean isNumber(Struct.Field field) {
    return switch (field.type()) {
      case BOOLEAN, BYTE, CHAR, SHORT, INT, ENUM, LONG, FLOAT, DOUBLE -> true;
      case ENTITY, BLOB, NATIVE_LIST -> false;
    };
  }

  /** A field of the struct that starts at this offset; NaN if it is not a number. */
  static double number(MemorySegment memory, long struct, Struct.Field field) {
    long at = struct + field.offset();
    return switch (field.type()) {
      case BOOLEAN, BYTE -> memory.get(ValueLayout.JAVA_BYTE, at);
      case CHAR -> memory.get(ValueLayout.JAVA_CHAR_UNALIGNED, at);
      case SHORT -> memory.get(ValueLayout.JAVA_SHORT_UNALIGNED, at);
      case INT, ENUM -> memory.get(Bytes.INT, at);
      case LONG -> (double) memory.get(Bytes.LONG, at);
      case FLOAT -> memory.get(Bytes.FLOAT, at);
      case DOUBLE -> memory.get(ValueLayout.JAVA_DOUBLE_UNALIGNED, at);
      case ENTITY, BLOB, NATIVE_LIST -> Double.NaN;
    };
  }

  static Entity entity(MemorySegment memory, long at) {
    return Bytes.entityOf(memory.get(Bytes.LONG, at));
  }

  /** How a field reads; empty for a handle, whose number means nothing. */
  static String text(MemorySegment memory, long struct, Struct.Field field) {
    double number = number(memory, struct, field);
    return switch (field.type()) {
      case BOOLEAN -> String.valueOf(number != 0);
      case CHAR -> String.valueOf((char) number);
      case BYTE, SHORT, INT -> String.valueOf((int) number);
      case ENUM ->
          number >= 0 && number < field.constants().size()
              ? field.constants().get((int) number)
              : String.valueOf((int) number);
      case LONG -> String.valueOf(memory.get(Bytes.LONG, struct + field.offset()));
      case FLOAT -> String.valueOf((float) number);
      case DOUBLE -> String.valueOf(number);
      case ENTITY -> entity(memory, struct + field.offset()).toString();
      case BLOB, NATIVE_LIST -> "";
    };
  }
}
