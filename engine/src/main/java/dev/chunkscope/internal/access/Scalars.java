package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** The handles that get and set one primitive, from which those of a record are composed. */
final class Scalars {
  /** The parameters that say where a value is. */
  static final List<Class<?>> PLACE = List.of(MemorySegment.class, long.class);

  private static final Map<Class<?>, ValueLayout> LAYOUTS =
      Map.of(
          boolean.class, ValueLayout.JAVA_BOOLEAN,
          byte.class, ValueLayout.JAVA_BYTE,
          char.class, ValueLayout.JAVA_CHAR_UNALIGNED,
          short.class, ValueLayout.JAVA_SHORT_UNALIGNED,
          int.class, ValueLayout.JAVA_INT_UNALIGNED,
          long.class, ValueLayout.JAVA_LONG_UNALIGNED,
          float.class, ValueLayout.JAVA_FLOAT_UNALIGNED,
          double.class, ValueLayout.JAVA_DOUBLE_UNALIGNED);

  private Scalars() {}

  /** The offsets in the order in which a walk of the record meets them; an entity is two ints. */
  static PrimitiveIterator.OfInt offsetsOf(Struct struct) {
    return struct.fields().stream()
        .flatMapToInt(
            field ->
                field.type() == FieldType.ENTITY
                    ? IntStream.of(field.offset(), field.offset() + Integer.BYTES)
                    : IntStream.of(field.offset()))
        .iterator();
  }

  /**
   * Gets or sets a primitive of the record at a place. The handle checks the bounds of the whole
   * record, so that compiled code checks them once for all its fields.
   */
  static MethodHandle access(Class<?> type, VarHandle.AccessMode mode, int offset, int recordSize) {
    ValueLayout field =
        Objects.requireNonNull(LAYOUTS.get(type)).withOrder(ByteOrder.LITTLE_ENDIAN);
    return MemoryLayout.structLayout(
            bytes(offset), field, bytes(recordSize - offset - field.byteSize()))
        .varHandle(MemoryLayout.PathElement.groupElement(1))
        .toMethodHandle(mode);
  }

  private static MemoryLayout bytes(long count) {
    return MemoryLayout.sequenceLayout(count, ValueLayout.JAVA_BYTE);
  }

  /** A static method of the class that made the lookup. */
  static MethodHandle find(
      MethodHandles.Lookup owner, String name, Class<?> result, Class<?>... takes) {
    try {
      return owner.findStatic(owner.lookupClass(), name, methodType(result, takes));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot find " + name, e);
    }
  }
}
