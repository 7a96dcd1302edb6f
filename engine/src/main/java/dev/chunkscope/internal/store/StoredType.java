package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.Role;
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
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A component type as one world knows it. There is one of each, so they compare by identity. */
public final class StoredType {
  /**
   * The order of columns. It is Unity's order of kinds, and depends neither on which type a world
   * met first nor on anything that changes later.
   */
  static final Comparator<StoredType> COLUMN_ORDER =
      Comparator.<StoredType>comparingInt(type -> rank(type.kind))
          .thenComparing(type -> type.description.name())
          .thenComparing(type -> type.firstClassName)
          .thenComparingLong(type -> type.serial);

  private static final AtomicLong SERIALS = new AtomicLong();

  public final ComponentType description;

  /** Unique in the world: the declared name or, once it has a namesake, that of its class. */
  public String name;

  public final ComponentKind kind;
  public TypeInfo info;

  /** Which of the engine's own classes it is, if any. */
  final @Nullable Class<?> builtIn;

  private final String firstClassName;
  private final long serial = SERIALS.getAndIncrement();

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
  final Filterings filterings = new Filterings(this);

  /** The look-ups that went the slow way, since its class was last made hot. */
  public long coldLookups;

  /** The game's class, once it has used one. A loaded or described type starts without. */
  public @Nullable Class<?> javaClass;

  /** The name of that class, which a snapshot remembers; empty if there never was one. */
  public String className;

  /** Reads and writes values as the game's class, or failing that as runtime values. */
  public Accessor accessor;

  StoredType(ComponentType description, String className) {
    this(description, description.kind(), className);
  }

  private StoredType(ComponentType description, ComponentKind kind, String className) {
    this.description = description;
    this.kind = kind;
    name = description.name();
    builtIn = BuiltIns.of(description, className);
    this.className = builtIn == null ? className : builtIn.getName();
    firstClassName = this.className;
    Struct struct = description.struct().orElse(Struct.ofSize(0));
    size = struct.size();
    entityOffsets =
        struct.fields().stream()
            .filter(field -> field.type() == FieldType.ENTITY)
            .mapToInt(Struct.Field::offset)
            .toArray();
    runtimeAccessor = Accessor.of(description);
    accessor = runtimeAccessor;
    TypeData figures =
        new TypeData(
            name,
            Optional.of(kind),
            isPlain() ? OptionalInt.of(size) : OptionalInt.empty(),
            kind == ComponentKind.BUFFER
                ? OptionalInt.of(description.inlineCapacity())
                : OptionalInt.empty(),
            description.enableable(),
            description.maxPerChunk());
    info =
        builtIn != null
            ? WellKnownTypes.markEngines(figures)
            : WellKnownTypes.markUnitys(
                description.cleanup() ? figures.withRole(Role.CLEANUP) : figures);
    metaTwin =
        kind == ComponentKind.CHUNK
            ? new StoredType(description, ComponentKind.DATA, className)
            : null;
  }

  void rename(String newName) {
    name = newName;
    info = TypeData.from(info).withName(newName);
    if (metaTwin != null) {
      metaTwin.rename(newName);
    }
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
