package dev.chunkscope.tooling;

/**
 * One field of a plain data type.
 *
 * @param type its full name in a census
 */
public record FieldName(String type, String field) {
  @Override
  public String toString() {
    return type + "." + field;
  }
}
