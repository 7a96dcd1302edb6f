package dev.chunkscope.source.unity.dotnet;

/**
 * A pointer to an element, or an array of elements.
 *
 * @param suffix what follows the element in its name: {@code *}, {@code []}, {@code [,]}
 */
public record Indirection(ClrType element, String suffix) implements ClrType {
  public boolean isArray() {
    return suffix.startsWith("[");
  }

  /** Whether it is an array such as {@code int[,]}. */
  public boolean isMultiDimensional() {
    return suffix.startsWith("[,");
  }

  @Override
  public TypeName typeName() {
    return element.typeName().suffixed(suffix);
  }

  @Override
  public boolean isValueType() {
    return false;
  }

  @Override
  public String displayName() {
    return element.displayName() + suffix;
  }
}
