package dev.chunkscope.component;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The description of a component type: all that storage needs, and all that a snapshot keeps. A
 * class has one, and {@link #described} makes one without a class.
 *
 * <p>A world knows a type by its class, so two classes of one name are two types. A description
 * without a class is the type that has its name and layout, and can read that type's values.
 */
public final class ComponentType {
  private static final int DEFAULT_INLINE_BYTES = 128;
  private static final int NO_MAXIMUM = Integer.MAX_VALUE;

  private static final ClassValue<ComponentType> DECLARED =
      new ClassValue<>() {
        @Override
        protected ComponentType computeValue(Class<?> type) {
          return new ComponentType(Declarations.read(type), type);
        }
      };

  private final String name;
  private final ComponentKind kind;
  private final @Nullable Struct struct;
  private final int inlineCapacity;
  private final boolean enableable;
  private final int maxPerChunk;
  private final boolean cleanup;
  private final @Nullable Class<?> declaredBy;

  private ComponentType(ComponentType layout, Class<?> declaredBy) {
    name = layout.name;
    kind = layout.kind;
    struct = layout.struct;
    inlineCapacity = layout.inlineCapacity;
    enableable = layout.enableable;
    maxPerChunk = layout.maxPerChunk;
    cleanup = layout.cleanup;
    this.declaredBy = declaredBy;
  }

  private ComponentType(
      String name,
      ComponentKind kind,
      @Nullable Struct struct,
      int inlineCapacity,
      boolean enableable,
      int maxPerChunk,
      boolean cleanup) {
    this.name = name;
    this.kind = kind;
    this.struct = struct;
    this.inlineCapacity = inlineCapacity;
    this.enableable = enableable;
    this.maxPerChunk = maxPerChunk;
    this.cleanup = cleanup;
    declaredBy = null;
    require(!name.isBlank(), "needs a name");
  }

  /**
   * The type that a class declares.
   *
   * @throws IllegalArgumentException if it cannot be a component of the kind that it declares
   */
  public static ComponentType of(Class<?> declared) {
    return DECLARED.get(declared);
  }

  /** Describes a type of plain data. Data with no bytes is a tag. */
  public static ComponentType described(String name, ComponentKind kind, Struct struct) {
    int size = struct.size();
    boolean buffer = kind == ComponentKind.BUFFER;
    ComponentKind actual = kind == ComponentKind.DATA && size == 0 ? ComponentKind.TAG : kind;
    int inline = buffer && size > 0 ? DEFAULT_INLINE_BYTES / size : 0;
    ComponentType type = new ComponentType(name, actual, struct, inline, false, NO_MAXIMUM, false);
    type.require(kind != ComponentKind.MANAGED, "is managed, so it has no struct");
    type.require(kind != ComponentKind.TAG || size == 0, "is a tag, so it has no size");
    type.require(!buffer || size > 0, "is a buffer, so its element needs a field or a size");
    return type;
  }

  /** Describes a tag, a managed type, or a shared type whose values are not plain data. */
  public static ComponentType described(String name, ComponentKind kind) {
    return kind == ComponentKind.MANAGED || kind == ComponentKind.SHARED
        ? new ComponentType(name, kind, null, 0, false, NO_MAXIMUM, false)
        : described(name, kind, Struct.ofSize(0));
  }

  /** This buffer type with another inline capacity. */
  public ComponentType withInlineCapacity(int elements) {
    require(kind == ComponentKind.BUFFER, "is not a buffer, so it has no inline capacity");
    require(elements >= 0, "cannot have a negative inline capacity");
    return new ComponentType(name, kind, struct, elements, enableable, maxPerChunk, cleanup);
  }

  /** This type with a cap on the capacity of its chunks. */
  public ComponentType withMaxPerChunk(int entities) {
    require(entities > 0, "needs a maximum per chunk of 1 or more");
    return new ComponentType(name, kind, struct, inlineCapacity, enableable, entities, cleanup);
  }

  /** This type, made {@link Enableable}. */
  public ComponentType asEnableable() {
    require(
        kind != ComponentKind.SHARED && kind != ComponentKind.CHUNK,
        "has one value for a whole chunk, so it cannot be enableable");
    return new ComponentType(name, kind, struct, inlineCapacity, true, maxPerChunk, cleanup);
  }

  /** This type, made a {@link Cleanup} type. */
  public ComponentType asCleanup() {
    require(kind != ComponentKind.CHUNK, "belongs to a chunk, so it cannot be a cleanup type");
    return new ComponentType(name, kind, struct, inlineCapacity, enableable, maxPerChunk, true);
  }

  /** The name: for a class, its simple name. */
  public String name() {
    return name;
  }

  /** The class that it is {@linkplain #of the type of}. It plays no part in {@link #equals}. */
  public Optional<Class<?>> declaredBy() {
    return Optional.ofNullable(declaredBy);
  }

  /** The kind. */
  public ComponentKind kind() {
    return kind;
  }

  /** The layout of a value, or of a buffer's element; empty if that is not plain data. */
  public Optional<Struct> struct() {
    return Optional.ofNullable(struct);
  }

  /** The elements that a buffer holds inline; 0 for other kinds. */
  public int inlineCapacity() {
    return inlineCapacity;
  }

  /** Whether it is {@link Enableable}. */
  public boolean enableable() {
    return enableable;
  }

  /** Whether it is a {@link Cleanup} type. */
  public boolean cleanup() {
    return cleanup;
  }

  /** The cap that it puts on the capacity of its chunks, if it has one. */
  public OptionalInt maxPerChunk() {
    return maxPerChunk == NO_MAXIMUM ? OptionalInt.empty() : OptionalInt.of(maxPerChunk);
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException("Component type \"" + name + "\" " + otherwise + ".");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ComponentType type
            && name.equals(type.name)
            && kind == type.kind
            && Objects.equals(struct, type.struct)
            && inlineCapacity == type.inlineCapacity
            && enableable == type.enableable
            && cleanup == type.cleanup
            && maxPerChunk == type.maxPerChunk);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** The name and everything that the layout depends on, such as "data Hit(int points)". */
  @Override
  public String toString() {
    StringJoiner details = new StringJoiner(", ", kind.label() + " " + name + "(", ")");
    if (struct != null) {
      for (Struct.Field field : struct.fields()) {
        String type = field.type().name().toLowerCase(Locale.ROOT);
        details.add(
            type + (field.constants().isEmpty() ? "" : field.constants()) + " " + field.name());
      }
      if (struct.fields().isEmpty() && struct.size() > 0) {
        details.add(struct.size() + " B");
      }
    }
    return (enableable ? "enableable " : "")
        + (cleanup ? "cleanup " : "")
        + details
        + (kind == ComponentKind.BUFFER ? " with " + inlineCapacity + " inline" : "")
        + (maxPerChunk == NO_MAXIMUM ? "" : " at most " + maxPerChunk + " per chunk");
  }
}
