package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Accessor;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A component type as one world knows it. There is one of each, so they compare by identity. */
public final class StoredType {
  /**
   * The order of columns. It does not depend on which type a world met first, and it is Unity's
   * order of kinds.
   */
  static final Comparator<StoredType> COLUMN_ORDER =
      Comparator.<StoredType>comparingInt(type -> rank(type.kind)).thenComparing(type -> type.name);

  public final ComponentType description;

  /** Unique in the world: the simple name, or the qualified name if that was taken. */
  public final String name;

  public final ComponentKind kind;
  public final TypeInfo info;

  /** The size of the struct, or of a buffer's element; 0 if it is not plain data. */
  public final int size;

  /** Where the struct has entity references. */
  public final int[] entityOffsets;

  /** Reads and writes values as {@link RuntimeValue}s. */
  public final Accessor runtimeAccessor;

  /** For a chunk component, the data type that holds it on meta entities. */
  public final @Nullable StoredType metaTwin;

  public final Tally sharedSets = new Tally(Activity.Event.SHARED_SET, this);
  public final Tally spills = new Tally(Activity.Event.SPILLED, this);

  /** The game's class, once it has used one. A loaded or described type starts without. */
  public @Nullable Class<?> javaClass;

  /** The name of that class, which a snapshot remembers; empty if there never was one. */
  public String className;

  /** Reads and writes values as the game's class, or failing that as runtime values. */
  public Accessor accessor;

  StoredType(ComponentType description, String name, String className) {
    this(description, description.kind(), name, className);
  }

  private StoredType(ComponentType description, ComponentKind kind, String name, String className) {
    this.description = description;
    this.kind = kind;
    this.name = name;
    this.className = className;
    Struct struct = description.struct().orElse(Struct.ofSize(0));
    size = struct.size();
    entityOffsets =
        struct.fields().stream()
            .filter(field -> field.type() == FieldType.ENTITY)
            .mapToInt(Struct.Field::offset)
            .toArray();
    runtimeAccessor = Accessor.of(description);
    accessor = runtimeAccessor;
    info =
        WellKnownTypes.mark(
            new TypeData(
                name,
                Optional.of(kind),
                isPlain() ? OptionalInt.of(size) : OptionalInt.empty(),
                kind == ComponentKind.BUFFER
                    ? OptionalInt.of(description.inlineCapacity())
                    : OptionalInt.empty(),
                description.enableable(),
                description.maxPerChunk()));
    metaTwin =
        kind == ComponentKind.CHUNK
            ? new StoredType(description, ComponentKind.DATA, name, className)
            : null;
  }

  public boolean isPlain() {
    return description.struct().isPresent();
  }

  /** The accessor that can write this value. */
  public Accessor accessorFor(Object value) {
    return value instanceof RuntimeValue ? runtimeAccessor : accessor;
  }

  /** Whether an entity's column entry owns something outside the chunk. */
  public boolean ownsOutside() {
    return kind == ComponentKind.BUFFER || kind == ComponentKind.MANAGED;
  }

  /** A plain value in the form that this world compares: the game's record, if it has one. */
  public Object canonical(Object value) {
    return javaClass != null && value instanceof RuntimeValue given && !given.isStandIn()
        ? runtimeAccessor.convert(value, accessor)
        : value;
  }

  /** A value as a runtime value; for an object, a stand-in with its text. */
  public RuntimeValue toRuntime(Object value) {
    if (value instanceof RuntimeValue given) {
      return given;
    }
    return isPlain()
        ? (RuntimeValue) accessor.convert(value, runtimeAccessor)
        : RuntimeValue.standIn(description, value.toString());
  }

  private static int rank(ComponentKind kind) {
    return switch (kind) {
      case DATA -> 0;
      case BUFFER -> 1;
      case MANAGED -> 2;
      case TAG -> 3;
      case SHARED -> 4;
      case CHUNK -> 5;
    };
  }

  @Override
  public String toString() {
    return name;
  }
}
