package dev.chunkscope.component;

/** What a field of a struct holds. */
public enum FieldType {
  /** One byte. */
  BOOLEAN(1, 1),
  /** A signed byte. */
  BYTE(1, 1),
  /** A UTF-16 code unit. */
  CHAR(2, 2),
  /** A 16-bit integer. */
  SHORT(2, 2),
  /** A 32-bit integer. */
  INT(4, 4),
  /** A 64-bit integer. */
  LONG(8, 8),
  /** A 32-bit float. */
  FLOAT(4, 4),
  /** A 64-bit float. */
  DOUBLE(8, 8),
  /** The ordinal of an enum constant. */
  ENUM(4, 4),
  /** An {@link Entity}. */
  ENTITY(8, 4),
  /** A {@link BlobRef}. */
  BLOB(8, 8),
  /** A {@link NativeListRef}. */
  NATIVE_LIST(8, 8);

  private final int size;
  private final int alignment;

  FieldType(int size, int alignment) {
    this.size = size;
    this.alignment = alignment;
  }

  /** Its size in bytes. */
  public int size() {
    return size;
  }

  int alignment() {
    return alignment;
  }
}
