package dev.chunkscope.internal.access;

import dev.chunkscope.component.Entity;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.util.IdentityHashMap;
import java.util.Objects;

/** Reads and writes, by reflection, a record with too many fields for one method to pass on. */
final class WideAccessor extends Accessor {
  private final Part record;
  private final int size;
  private final IdentityHashMap<Part, Constructor<?>> constructors = new IdentityHashMap<>();
  private final IdentityHashMap<Part, MethodHandle> accessors = new IdentityHashMap<>();

  WideAccessor(Part record, int size) {
    this.record = record;
    this.size = size;
    for (Part part : record.all()) {
      if (!part.isScalar()) {
        constructors.put(part, RecordMembers.canonical(part.type()));
      }
      if (!part.path().isEmpty()) {
        accessors.put(part, RecordMembers.accessor(part.path().getLast()));
      }
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Object read(MemorySegment memory, long at) {
    try {
      return make(record, memory, at);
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
      gather(record, value, words, refusesPlaceholders);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
    Stage.store(words, 0, memory, at, size);
  }

  private Object make(Part part, MemorySegment memory, long at) throws Throwable {
    if (part.isScalar()) {
      return fromBits(part.type(), Bytes.word(memory, at + part.offset(), part.size()));
    }
    Object[] values = new Object[part.fields().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = make(part.fields().get(i), memory, at);
    }
    return RecordMembers.construct(Objects.requireNonNull(constructors.get(part)), values);
  }

  private void gather(Part part, Object value, long[] words, boolean refusesPlaceholders)
      throws Throwable {
    if (part.isScalar()) {
      int shift = part.offset() % Long.BYTES * Byte.SIZE;
      words[part.offset() / Long.BYTES] |= (toBits(value) & part.mask()) << shift;
    } else if (refusesPlaceholders && value instanceof Entity entity) {
      PlaceholderCheck.inField(part.name(), entity.index(), entity.version());
    }
    for (Part field : part.fields()) {
      Object inner = Objects.requireNonNull(accessors.get(field)).invoke(value);
      requirePresent(inner, field.name());
      gather(field, inner, words, refusesPlaceholders);
    }
  }

  private static Object fromBits(Class<?> type, long bits) {
    return switch (type.descriptorString()) {
      case "Z" -> (byte) bits != 0;
      case "B" -> (byte) bits;
      case "S" -> (short) bits;
      case "C" -> (char) bits;
      case "I" -> (int) bits;
      case "J" -> bits;
      case "F" -> Float.intBitsToFloat((int) bits);
      case "D" -> Double.longBitsToDouble(bits);
      default -> type.getEnumConstants()[(int) bits];
    };
  }

  private static long toBits(Object scalar) {
    return switch (scalar) {
      case Boolean on -> on ? 1 : 0;
      case Character letter -> letter;
      case Float number -> Float.floatToRawIntBits(number);
      case Double number -> Double.doubleToRawLongBits(number);
      case Enum<?> constant -> constant.ordinal();
      default -> ((Number) scalar).longValue();
    };
  }
}
