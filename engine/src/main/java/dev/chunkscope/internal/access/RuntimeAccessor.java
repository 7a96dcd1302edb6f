package dev.chunkscope.internal.access;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;

/** Copies the bytes of a {@link RuntimeValue}. */
final class RuntimeAccessor extends Accessor {
  private final ComponentType type;
  private final int size;
  private final List<String> entityFields;

  RuntimeAccessor(ComponentType type) {
    this.type = type;
    size = type.struct().map(Struct::size).orElse(0);
    entityFields =
        type.struct().stream()
            .flatMap(struct -> struct.fields().stream())
            .filter(field -> field.type() == FieldType.ENTITY)
            .map(Struct.Field::name)
            .toList();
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
    for (String field : entityFields) {
      Entity entity = (Entity) ofThisType(value).get(field);
      PlaceholderCheck.inField(type.name() + "." + field, entity.index(), entity.version());
    }
    writeAnyEntity(memory, at, value);
  }

  @Override
  protected void writeAnyEntity(MemorySegment memory, long at, Object value) {
    MemorySegment.copy(ofThisType(value).bytes(), 0, memory, ValueLayout.JAVA_BYTE, at, size);
  }

  private RuntimeValue ofThisType(Object value) {
    if (value instanceof RuntimeValue given && given.type().equals(type)) {
      return given;
    }
    throw new IllegalArgumentException(value + " is not a value of " + type + ".");
  }
}
