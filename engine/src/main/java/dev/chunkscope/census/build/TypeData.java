package dev.chunkscope.census.build;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalInt;

/** A type's figures. Start from a factory and refine with the {@code with} methods. */
public record TypeData(
    String name,
    Optional<ComponentKind> kind,
    OptionalInt size,
    OptionalInt inlineCapacity,
    boolean enableable,
    OptionalInt maxPerChunk,
    Role role,
    Origin origin)
    implements TypeInfo {

  /** What a meta entity holds before its chunk components. */
  public static final TypeData CHUNK_HEADER =
      of("ChunkHeader", ComponentKind.DATA, 16)
          .withRole(Role.CHUNK_HEADER)
          .withOrigin(Origin.ENGINE);

  private static final int DEFAULT_INLINE_BYTES = 128;
  private static final String HASH_PREFIX = "0x";

  /** A Java game's own type, with no role. */
  public TypeData(
      String name,
      Optional<ComponentKind> kind,
      OptionalInt size,
      OptionalInt inlineCapacity,
      boolean enableable,
      OptionalInt maxPerChunk) {
    this(name, kind, size, inlineCapacity, enableable, maxPerChunk, Role.NONE, Origin.JAVA_GAME);
  }

  /** What stands in for the name of a type that is known only by its hash. */
  public static String nameOfHash(long hash) {
    return HASH_PREFIX + HexFormat.of().toHexDigits(hash);
  }

  /** A type of which only the name is known. */
  public static TypeData unknown(String name) {
    OptionalInt none = OptionalInt.empty();
    return new TypeData(name, Optional.empty(), none, none, false, none);
  }

  /** A type without a size: a tag, a managed type, or one whose size is not known. */
  public static TypeData of(String name, ComponentKind kind) {
    TypeData type = unknown(name).withKind(kind);
    return kind == ComponentKind.TAG ? type.withSize(0) : type;
  }

  /** A type with a size. A buffer gets the default inline capacity for it. */
  public static TypeData of(String name, ComponentKind kind, int size) {
    TypeData type = of(name, kind).withSize(size);
    return kind == ComponentKind.BUFFER
        ? type.withInlineCapacity(DEFAULT_INLINE_BYTES / Math.max(1, size))
        : type;
  }

  /** The class behind the interface, for changing a type that came from a census. */
  public static TypeData from(TypeInfo type) {
    return (TypeData) type;
  }

  public TypeData withKind(ComponentKind newKind) {
    return new TypeData(
        name, Optional.of(newKind), size, inlineCapacity, enableable, maxPerChunk, role, origin);
  }

  public TypeData withSize(int bytes) {
    return new TypeData(
        name, kind, OptionalInt.of(bytes), inlineCapacity, enableable, maxPerChunk, role, origin);
  }

  public TypeData withInlineCapacity(int elements) {
    return new TypeData(
        name, kind, size, OptionalInt.of(elements), enableable, maxPerChunk, role, origin);
  }

  public TypeData withEnableable(boolean switchable) {
    return new TypeData(name, kind, size, inlineCapacity, switchable, maxPerChunk, role, origin);
  }

  public TypeData withMaxPerChunk(int entities) {
    return new TypeData(
        name, kind, size, inlineCapacity, enableable, OptionalInt.of(entities), role, origin);
  }

  public TypeData withName(String newName) {
    return new TypeData(newName, kind, size, inlineCapacity, enableable, maxPerChunk, role, origin);
  }

  public TypeData withRole(Role newRole) {
    return new TypeData(name, kind, size, inlineCapacity, enableable, maxPerChunk, newRole, origin);
  }

  public TypeData withOrigin(Origin newOrigin) {
    return new TypeData(name, kind, size, inlineCapacity, enableable, maxPerChunk, role, newOrigin);
  }

  /** The same type, with its kind and sizes not known. */
  public TypeData withoutFigures() {
    return unknown(name).withRole(role).withOrigin(origin);
  }

  @Override
  public String shortName() {
    // Generic arguments have namespaces of their own.
    int generics = name.indexOf('<');
    return name.substring(name.lastIndexOf('.', generics < 0 ? name.length() : generics) + 1);
  }

  @Override
  public boolean is(ComponentKind wanted) {
    return kind.isPresent() && kind.get() == wanted;
  }

  @Override
  public OptionalInt bytesPerEntity() {
    boolean buffer = is(ComponentKind.BUFFER);
    if (kind.isEmpty()
        || ((buffer || is(ComponentKind.DATA)) && size.isEmpty())
        || (buffer && inlineCapacity.isEmpty())) {
      return OptionalInt.empty();
    }
    long bytes = kind.get().bytesPerEntity(size.orElse(0), inlineCapacity.orElse(0));
    return OptionalInt.of((int) Math.min(bytes, Integer.MAX_VALUE));
  }

  @Override
  public boolean isNamed() {
    return !name.startsWith(HASH_PREFIX);
  }

  @Override
  public boolean isBuiltIn() {
    return origin.builtIn();
  }

  @Override
  public boolean isCSharp() {
    return origin.csharp();
  }

  @Override
  public Optional<String> assembly() {
    return origin.assembly();
  }

  @Override
  public boolean isPrefabTag() {
    return role == Role.PREFAB;
  }

  @Override
  public boolean isDisabledTag() {
    return role == Role.DISABLED;
  }

  @Override
  public boolean isLinkedEntityList() {
    return role == Role.LINKED_ENTITIES;
  }

  @Override
  public boolean isOmitLinksTag() {
    return role == Role.OMIT_LINKS;
  }

  @Override
  public boolean isCleanup() {
    return role == Role.CLEANUP;
  }

  @Override
  public boolean isCleanupMarker() {
    return role == Role.CLEANUP_MARKER;
  }

  @Override
  public boolean isChunkHeader() {
    return role == Role.CHUNK_HEADER;
  }

  @Override
  public boolean isSystemMarker() {
    return role == Role.SYSTEM_ENTITY;
  }

  /** The name is enough to tell types apart, and keeps its hash. */
  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
