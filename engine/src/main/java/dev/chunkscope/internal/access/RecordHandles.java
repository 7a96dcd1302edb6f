package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import java.lang.invoke.MethodHandle;

/**
 * How one record type is read and written, as method handles with the record erased to Object.
 *
 * @param read {@code (MemorySegment, long) -> Object}
 * @param write {@code (MemorySegment, long, Object) -> void}; stores all of a value or nothing
 * @param writeAnyEntity the same, but it lets a command buffer's placeholder pass
 */
record RecordHandles(
    Class<?> type, int size, MethodHandle read, MethodHandle write, MethodHandle writeAnyEntity) {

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
    MethodHandle write = RecordWriter.of(record, struct, true);
    boolean hasEntities = struct.fields().stream().anyMatch(f -> f.type() == FieldType.ENTITY);
    return new RecordHandles(
        record,
        struct.size(),
        RecordReader.of(record, Scalars.offsetsOf(struct), struct.size())
            .asType(methodType(Object.class, Scalars.PLACE)),
        write,
        hasEntities ? RecordWriter.of(record, struct, false) : write);
  }
}
