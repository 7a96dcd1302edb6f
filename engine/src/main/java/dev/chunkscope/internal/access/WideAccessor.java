package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import dev.chunkscope.component.Entity;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads and writes, field by field, a record that is too large for {@link AccessorCode}. */
final class WideAccessor extends Accessor {
  /**
   * @param get {@code (owner) -> value}, both as Object
   * @param kind the descriptor of a primitive; 'L' for an enum or a record
   */
  private record Field(Part part, MethodHandle get, char kind, int size, List<Field> fields) {
    static List<Field> of(Part record) {
      return record.fields().stream()
          .map(
              part ->
                  new Field(
                      part,
                      RecordMembers.accessor(part.path().getLast())
                          .asType(methodType(Object.class, Object.class)),
                      part.type().descriptorString().charAt(0),
                      part.size(),
                      of(part)))
          .toList();
    }
  }

  private final int size;
  private final Constructor<?> constructor;
  private final List<Field> fields;

  /** What reads the fields that are records. */
  private final Map<Class<?>, Accessor> nested = new HashMap<>();

  WideAccessor(Part record, int size) {
    this.size = size;
    constructor = RecordMembers.canonical(record.type());
    fields = Field.of(record);
    for (Part field : record.fields()) {
      if (!field.isScalar()) {
        nested.computeIfAbsent(field.type(), _ -> of(field.alone(), field.alone().end()));
      }
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Object read(MemorySegment memory, long at) {
    Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i);
      long start = at + field.part.offset();
      values[i] =
          field.part.isScalar()
              ? fromBits(field, Bytes.word(memory, start, field.size))
              : Objects.requireNonNull(nested.get(field.part.type())).read(memory, start);
    }
    try {
      return RecordMembers.construct(constructor, values);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  @Override
  public void write(MemorySegment memory, long at, Object value) {
    write(memory, at, value, true);
  }

  @Override
  protected void writeAnyEntity(MemorySegment memory, long at, Object value) {
    write(memory, at, value, false);
  }

  private void write(MemorySegment memory, long at, Object value, boolean refusesPlaceholders) {
    long[] words = new long[Stage.wordsIn(size)];
    try {
      gather(fields, value, words, refusesPlaceholders);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
    Stage.store(words, 0, memory, at, size);
  }

  private static void gather(
      List<Field> fields, Object owner, long[] words, boolean refusesPlaceholders)
      throws Throwable {
    for (Field field : fields) {
      Object value = field.get.invokeExact(owner);
      if (value == null) {
        throw nullField(field.part.name());
      }
      if (refusesPlaceholders && value instanceof Entity entity) {
        PlaceholderCheck.inField(field.part.name(), entity.index(), entity.version());
      }
      if (value instanceof Record) {
        gather(field.fields, value, words, refusesPlaceholders);
      } else {
        int offset = field.part.offset();
        long bits = toBits(field, value) & Part.maskOf(field.size);
        words[offset / Long.BYTES] |= bits << (offset % Long.BYTES * Byte.SIZE);
      }
    }
  }

  private static Object fromBits(Field scalar, long bits) {
    return switch (scalar.kind) {
      case 'Z' -> (byte) bits != 0;
      case 'B' -> (byte) bits;
      case 'S' -> (short) bits;
      case 'C' -> (char) bits;
      case 'I' -> (int) bits;
      case 'J' -> bits;
      case 'F' -> Float.intBitsToFloat((int) bits);
      case 'D' -> Double.longBitsToDouble(bits);
      default -> scalar.part.type().getEnumConstants()[(int) bits];
    };
  }

  private static long toBits(Field scalar, Object value) {
    return switch (scalar.kind) {
      case 'Z' -> (boolean) value ? 1 : 0;
      case 'C' -> (char) value;
      case 'F' -> Float.floatToRawIntBits((float) value);
      case 'D' -> Double.doubleToRawLongBits((double) value);
      case 'L' -> ((Enum<?>) value).ordinal();
      default -> ((Number) value).longValue();
    };
  }
}
