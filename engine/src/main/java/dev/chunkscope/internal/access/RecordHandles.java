package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.RecordComponent;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one record type is read and written, as method handles with the record erased to Object.
 *
 * @param read {@code (MemorySegment, long) -> Object}
 * @param write {@code (MemorySegment, long, Object) -> void}; checks first, and zeroes the padding
 * @param check {@code (Object) -> void}; throws if the record or a field of it is null
 */
record RecordHandles(
    Class<?> type, int size, MethodHandle read, MethodHandle write, MethodHandle check) {

  private static final List<Class<?>> PLACE = List.of(MemorySegment.class, long.class);
  private static final MethodHandle PLUS =
      find(Long.class, "sum", long.class, long.class, long.class);
  private static final MethodHandle ORDINAL =
      find(RecordHandles.class, "ordinal", int.class, Enum.class);
  private static final MethodHandle PRESENT =
      find(RecordHandles.class, "requirePresent", void.class, String.class, Object.class);

  private static final Map<Class<?>, ValueLayout> SCALARS =
      Map.of(
          boolean.class, ValueLayout.JAVA_BOOLEAN,
          byte.class, ValueLayout.JAVA_BYTE,
          char.class, ValueLayout.JAVA_CHAR_UNALIGNED,
          short.class, ValueLayout.JAVA_SHORT_UNALIGNED,
          int.class, ValueLayout.JAVA_INT_UNALIGNED,
          long.class, ValueLayout.JAVA_LONG_UNALIGNED,
          float.class, ValueLayout.JAVA_FLOAT_UNALIGNED,
          double.class, ValueLayout.JAVA_DOUBLE_UNALIGNED);

  private static final ClassValue<RecordHandles> COMPOSED =
      new ClassValue<>() {
        @Override
        protected RecordHandles computeValue(Class<?> record) {
          return compose(record);
        }
      };

  static RecordHandles of(Class<?> record) {
    return COMPOSED.get(record);
  }

  private static RecordHandles compose(Class<?> record) {
    Struct struct = ComponentType.of(record).struct().orElseThrow();
    MethodHandle check = checker(record, record.getSimpleName());
    MethodHandle write = zeroingPadding(writer(record, scalarOffsets(struct)), struct);
    return new RecordHandles(
        record,
        struct.size(),
        reader(record, scalarOffsets(struct)).asType(methodType(Object.class, PLACE)),
        MethodHandles.foldArguments(write, 2, check)
            .asType(methodType(void.class, PLACE).appendParameterTypes(Object.class)),
        check.asType(methodType(void.class, Object.class)));
  }

  /** The offsets in the order in which a walk of the record meets them; an entity is two ints. */
  private static PrimitiveIterator.OfInt scalarOffsets(Struct struct) {
    return struct.fields().stream()
        .flatMapToInt(
            field ->
                field.type() == FieldType.ENTITY
                    ? IntStream.of(field.offset(), field.offset() + Integer.BYTES)
                    : IntStream.of(field.offset()))
        .iterator();
  }

  private static MethodHandle reader(Class<?> type, PrimitiveIterator.OfInt offsets) {
    if (type.isPrimitive()) {
      return scalar(type, VarHandle.AccessMode.GET, offsets.nextInt());
    }
    if (type.isEnum()) {
      MethodHandle constant =
          MethodHandles.arrayElementGetter(type.arrayType()).bindTo(type.getEnumConstants());
      return MethodHandles.filterReturnValue(reader(int.class, offsets), constant);
    }
    List<MethodHandle> fields = new ArrayList<>();
    for (RecordComponent field : type.getRecordComponents()) {
      fields.add(reader(field.getType(), offsets));
    }
    MethodHandle make =
        MethodHandles.dropArguments(RecordMembers.constructor(type), fields.size(), PLACE);
    for (int i = fields.size() - 1; i >= 0; i--) {
      make = MethodHandles.foldArguments(make, i, fields.get(i));
    }
    return make;
  }

  private static MethodHandle writer(Class<?> type, PrimitiveIterator.OfInt offsets) {
    if (type.isPrimitive()) {
      return scalar(type, VarHandle.AccessMode.SET, offsets.nextInt());
    }
    if (type.isEnum()) {
      MethodHandle ordinal = ORDINAL.asType(methodType(int.class, type));
      return MethodHandles.filterArguments(writer(int.class, offsets), 2, ordinal);
    }
    MethodHandle all =
        MethodHandles.empty(methodType(void.class, PLACE).appendParameterTypes(type));
    for (RecordComponent field : type.getRecordComponents()) {
      MethodHandle one = writer(field.getType(), offsets);
      all =
          MethodHandles.foldArguments(
              all, MethodHandles.filterArguments(one, 2, RecordMembers.accessor(field)));
    }
    return all;
  }

  /** Stale padding would make equal values differ as bytes, and equal worlds as snapshots. */
  private static MethodHandle zeroingPadding(MethodHandle write, Struct struct) {
    BitSet padding = new BitSet();
    padding.set(0, struct.size());
    struct.fields().forEach(f -> padding.clear(f.offset(), f.offset() + f.type().size()));
    MethodHandle padded = write;
    for (int offset : padding.stream().toArray()) {
      MethodHandle set = scalar(byte.class, VarHandle.AccessMode.SET, offset);
      padded = MethodHandles.foldArguments(padded, MethodHandles.insertArguments(set, 2, (byte) 0));
    }
    return padded;
  }

  private static MethodHandle checker(Class<?> type, String path) {
    MethodHandle fields = MethodHandles.empty(methodType(void.class, type));
    for (RecordComponent field :
        type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
      if (!field.getType().isPrimitive()) {
        MethodHandle one = checker(field.getType(), path + "." + field.getName());
        fields =
            MethodHandles.foldArguments(
                fields, MethodHandles.filterArguments(one, 0, RecordMembers.accessor(field)));
      }
    }
    return MethodHandles.foldArguments(fields, PRESENT.bindTo(path).asType(fields.type()));
  }

  private static MethodHandle scalar(Class<?> type, VarHandle.AccessMode mode, long offset) {
    ValueLayout layout = Objects.requireNonNull(SCALARS.get(type));
    MethodHandle access =
        layout.withOrder(ByteOrder.LITTLE_ENDIAN).varHandle().toMethodHandle(mode);
    return MethodHandles.filterArguments(access, 1, MethodHandles.insertArguments(PLUS, 1, offset));
  }

  static int ordinal(Enum<?> constant) {
    return constant.ordinal();
  }

  static void requirePresent(String path, @Nullable Object value) {
    if (value == null) {
      throw nullField(path);
    }
  }

  private static NullPointerException nullField(String path) {
    return new NullPointerException(
        path + " is null, which a chunk cannot hold. Give it a value, such as Entity.NONE.");
  }

  private static MethodHandle find(
      Class<?> owner, String name, Class<?> result, Class<?>... takes) {
    try {
      return MethodHandles.lookup().findStatic(owner, name, methodType(result, takes));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot find " + name, e);
    }
  }
}
