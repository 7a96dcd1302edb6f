package dev.chunkscope.internal.access;

import static dev.chunkscope.internal.access.Scalars.PLACE;
import static java.lang.invoke.MethodType.methodType;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;

/** Composes the handle that makes a record from its bytes. */
final class RecordReader {
  /** A handle takes at most 255 words of arguments, and a long takes two. */
  private static final int MAX_COMPOSED_FIELDS = 100;

  private static final MethodHandle READ_WIDE =
      Scalars.find(
          MethodHandles.lookup(),
          "readWide",
          Object.class,
          Constructor.class,
          List.class,
          MemorySegment.class,
          long.class);

  private RecordReader() {}

  /** {@code (MemorySegment, long) -> type}, for a type whose scalars lie at the next offsets. */
  static MethodHandle of(Class<?> type, PrimitiveIterator.OfInt offsets, int recordSize) {
    if (type.isPrimitive()) {
      return Scalars.access(type, VarHandle.AccessMode.GET, offsets.nextInt(), recordSize);
    }
    if (type.isEnum()) {
      MethodHandle constant =
          MethodHandles.arrayElementGetter(type.arrayType()).bindTo(type.getEnumConstants());
      return MethodHandles.filterReturnValue(of(int.class, offsets, recordSize), constant);
    }
    List<MethodHandle> fields = new ArrayList<>();
    for (RecordComponent field : type.getRecordComponents()) {
      fields.add(of(field.getType(), offsets, recordSize));
    }
    if (fields.size() > MAX_COMPOSED_FIELDS) {
      fields.replaceAll(field -> field.asType(methodType(Object.class, PLACE)));
      return MethodHandles.insertArguments(READ_WIDE, 0, RecordMembers.canonical(type), fields)
          .asType(methodType(type, PLACE));
    }
    MethodHandle make =
        MethodHandles.dropArguments(RecordMembers.constructor(type), fields.size(), PLACE);
    for (int i = fields.size() - 1; i >= 0; i--) {
      make = MethodHandles.foldArguments(make, i, fields.get(i));
    }
    return make;
  }

  static Object readWide(
      Constructor<?> constructor, List<MethodHandle> fields, MemorySegment memory, long at)
      throws Throwable {
    Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = fields.get(i).invokeExact(memory, at);
    }
    return RecordMembers.construct(constructor, values);
  }
}
