package dev.chunkscope.internal.access;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Copies the bytes of a {@link RuntimeValue}. */
final class RuntimeAccessor extends Accessor {
  private final ComponentType type;
  private final int size;

  RuntimeAccessor(ComponentType type) {
    this.type = type;
    size = type.struct().map(Struct::size).orElse(0);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Object read(MemorySegment memory, long at) {
    return RuntimeValue.of(type, memory.asSlice(at, size).toArray(ValueLayout.JAVA_BYTE));
  }

  @Override
  public void write(MemorySegment memory, long at, Object value) {
    check(value);
    MemorySegment.copy(((RuntimeValue) value).bytes(), 0, memory, ValueLayout.JAVA_BYTE, at, size);
  }

  @Override
  public void check(Object value) {
    if (!(value instanceof RuntimeValue given && given.type().equals(type))) {
      throw new IllegalArgumentException(value + " is not a value of " + type + ".");
    }
  }
}
