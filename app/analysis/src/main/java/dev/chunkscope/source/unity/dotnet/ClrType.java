package dev.chunkscope.source.unity.dotnet;

import java.util.List;

/** A type with all its generic arguments filled in. Two that name the same type are equal. */
public sealed interface ClrType permits Primitive, DefinedType, AbsentType, Indirection {
  /** Its name, in the assembly that defines it. */
  TypeName typeName();

  /** Whether it is a struct, an enum or a primitive. */
  boolean isValueType();

  /** Its generic arguments. */
  default List<ClrType> arguments() {
    return List.of();
  }

  /**
   * The instance fields that reflection lists: its own in declaration order, then those that it
   * inherits and that are not private.
   *
   * @throws AbsentTypeException if no loaded assembly defines it
   */
  default List<Field> fields() {
    return List.of();
  }

  /** The full name with generic arguments, as it reads in source. */
  default String displayName() {
    return typeName().with(arguments().stream().map(ClrType::displayName).toList());
  }

  /** Whether this is the type with that {@linkplain TypeName#fullName() full name}. */
  default boolean is(String fullName) {
    return fullName.endsWith(typeName().simpleName()) && typeName().fullName().equals(fullName);
  }
}
