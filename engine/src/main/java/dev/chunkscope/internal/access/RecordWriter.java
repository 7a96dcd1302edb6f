package dev.chunkscope.internal.access;

import static dev.chunkscope.internal.access.Scalars.PLACE;
import static java.lang.invoke.MethodType.methodType;

import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Struct;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Composes the handle that stores a record. It reads and checks every field before it stores any,
 * so an accessor that throws leaves the old value whole.
 */
final class RecordWriter {
  /** With more scalars than this, a record is put together in scratch memory and then copied. */
  private static final int MAX_COMPOSED_SCALARS = 48;

  private static final MethodHandles.Lookup HERE = MethodHandles.lookup();
  private static final MethodHandle ORDINAL = Scalars.find(HERE, "ordinal", int.class, Enum.class);
  private static final MethodHandle PRESENT =
      Scalars.find(HERE, "present", Object.class, String.class, Object.class);
  private static final MethodHandle REAL =
      Scalars.find(HERE, "real", Entity.class, String.class, Entity.class);
  private static final MethodHandle WRITE_WIDE =
      Scalars.find(
          HERE,
          "writeWide",
          void.class,
          List.class,
          int.class,
          MemorySegment.class,
          long.class,
          Object.class);
  private static final Scratch WIDE = new Scratch();

  /**
   * One primitive of the record.
   *
   * @param get {@code (record) -> primitive}
   * @param set {@code (MemorySegment, long, primitive) -> void}
   */
  private record Scalar(MethodHandle get, MethodHandle set) {}

  private final List<Scalar> scalars = new ArrayList<>();
  private final PrimitiveIterator.OfInt offsets;
  private final int size;
  private final boolean refusesPlaceholders;

  private RecordWriter(Struct struct, boolean refusesPlaceholders) {
    offsets = Scalars.offsetsOf(struct);
    size = struct.size();
    this.refusesPlaceholders = refusesPlaceholders;
  }

  /** {@code (MemorySegment, long, Object) -> void}. */
  static MethodHandle of(Class<?> record, Struct struct, boolean refusesPlaceholders) {
    RecordWriter writer = new RecordWriter(struct, refusesPlaceholders);
    writer.collect(
        record.getSimpleName(),
        MethodHandles.identity(Object.class).asType(methodType(record, Object.class)));
    return writer.scalars.size() > MAX_COMPOSED_SCALARS
        ? writer.wide()
        : zeroingPadding(writer.composed(), struct);
  }

  /** Lists the scalars of the value that {@code get} takes from the record. */
  private void collect(String path, MethodHandle get) {
    Class<?> type = get.type().returnType();
    if (type.isPrimitive()) {
      scalars.add(
          new Scalar(get, Scalars.access(type, VarHandle.AccessMode.SET, offsets.nextInt(), size)));
      return;
    }
    MethodHandle checked = then(get, PRESENT.bindTo(path).asType(methodType(type, type)));
    if (type == Entity.class && refusesPlaceholders) {
      checked = then(checked, REAL.bindTo(path));
    }
    if (type.isEnum()) {
      collect(path, then(checked, ORDINAL.asType(methodType(int.class, type))));
      return;
    }
    for (RecordComponent field : type.getRecordComponents()) {
      collect(path + "." + field.getName(), then(checked, RecordMembers.accessor(field)));
    }
  }

  private MethodHandle composed() {
    List<Class<?>> values =
        scalars.stream().<Class<?>>map(s -> s.get().type().returnType()).toList();
    MethodHandle store =
        MethodHandles.empty(methodType(void.class, PLACE).appendParameterTypes(values));
    for (int i = 0; i < scalars.size(); i++) {
      MethodHandle one =
          MethodHandles.dropArguments(scalars.get(i).set(), PLACE.size(), values.subList(0, i));
      store = MethodHandles.foldArguments(store, one);
    }
    MethodHandle fromRecords =
        MethodHandles.filterArguments(
            store, PLACE.size(), scalars.stream().map(Scalar::get).toArray(MethodHandle[]::new));
    return MethodHandles.permuteArguments(
        fromRecords,
        methodType(void.class, PLACE).appendParameterTypes(Object.class),
        IntStream.range(0, PLACE.size() + scalars.size())
            .map(parameter -> Math.min(parameter, PLACE.size()))
            .toArray());
  }

  private MethodHandle wide() {
    List<MethodHandle> stores =
        scalars.stream()
            .map(scalar -> MethodHandles.filterArguments(scalar.set(), PLACE.size(), scalar.get()))
            .toList();
    return MethodHandles.insertArguments(WRITE_WIDE, 0, stores, size);
  }

  static void writeWide(
      List<MethodHandle> stores, int size, MemorySegment memory, long at, Object value)
      throws Throwable {
    MemorySegment whole = WIDE.of(size).asSlice(0, size).fill((byte) 0);
    for (MethodHandle store : stores) {
      store.invokeExact(whole, 0L, value);
    }
    MemorySegment.copy(whole, 0, memory, at, size);
  }

  /** Stale padding would make equal values differ as bytes, and equal worlds as snapshots. */
  private static MethodHandle zeroingPadding(MethodHandle write, Struct struct) {
    BitSet padding = new BitSet();
    padding.set(0, struct.size());
    struct.fields().forEach(f -> padding.clear(f.offset(), f.offset() + f.type().size()));
    MethodHandle padded = write;
    for (int offset : padding.stream().toArray()) {
      MethodHandle set =
          Scalars.access(byte.class, VarHandle.AccessMode.SET, offset, struct.size());
      padded = MethodHandles.foldArguments(padded, MethodHandles.insertArguments(set, 2, (byte) 0));
    }
    return padded;
  }

  private static MethodHandle then(MethodHandle first, MethodHandle second) {
    return MethodHandles.filterReturnValue(first, second);
  }

  static int ordinal(Enum<?> constant) {
    return constant.ordinal();
  }

  static Object present(String path, @Nullable Object value) {
    if (value == null) {
      throw nullField(path);
    }
    return value;
  }

  static Entity real(String path, Entity entity) {
    PlaceholderCheck.inField(path, entity);
    return entity;
  }

  private static NullPointerException nullField(String path) {
    return new NullPointerException(
        path + " is null, which a chunk cannot hold. Give it a value, such as Entity.NONE.");
  }
}
