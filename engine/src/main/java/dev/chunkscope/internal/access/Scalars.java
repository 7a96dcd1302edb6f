package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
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

  private static final MethodHandle PLUS =
      find(MethodHandles.lookup(), "plus", long.class, long.class, long.class);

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

  /** Gets or sets the primitive that lies this far behind a place. */
  static MethodHandle access(Class<?> type, VarHandle.AccessMode mode, long offset) {
    ValueLayout layout = Objects.requireNonNull(LAYOUTS.get(type));
    MethodHandle access =
        layout.withOrder(ByteOrder.LITTLE_ENDIAN).varHandle().toMethodHandle(mode);
    return MethodHandles.filterArguments(access, 1, MethodHandles.insertArguments(PLUS, 1, offset));
  }

  static long plus(long at, long offset) {
    return at + offset;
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
