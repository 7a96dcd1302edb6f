package dev.chunkscope.source.unity.dotnet;

import java.util.List;
import java.util.Optional;

/** The types that signatures name by a code. They are known without the core library. */
public enum Primitive implements ClrType {
  VOID(0x01, "Void", 1),
  BOOLEAN(0x02, "Boolean", 1),
  CHAR(0x03, "Char", 2),
  SBYTE(0x04, "SByte", 1),
  BYTE(0x05, "Byte", 1),
  INT16(0x06, "Int16", 2),
  UINT16(0x07, "UInt16", 2),
  INT32(0x08, "Int32", 4),
  UINT32(0x09, "UInt32", 4),
  INT64(0x0a, "Int64", 8),
  UINT64(0x0b, "UInt64", 8),
  SINGLE(0x0c, "Single", 4),
  DOUBLE(0x0d, "Double", 8),
  INT_PTR(0x18, "IntPtr", 8),
  UINT_PTR(0x19, "UIntPtr", 8);

  private static final List<Primitive> ALL = List.of(values());

  private final int code;
  private final String simpleName;
  private final int size;

  Primitive(int code, String simpleName, int size) {
    this.code = code;
    this.simpleName = simpleName;
    this.size = size;
  }

  static Optional<Primitive> withCode(int code) {
    return ALL.stream().filter(primitive -> primitive.code == code).findAny();
  }

  static Optional<Primitive> named(TypeName name) {
    return name.namespace().equals("System") && name.path().size() == 1
        ? ALL.stream().filter(primitive -> primitive.simpleName.equals(name.simpleName())).findAny()
        : Optional.empty();
  }

  /** Its bytes in a 64-bit process. */
  public int size() {
    return size;
  }

  @Override
  public TypeName typeName() {
    return TypeName.core(simpleName);
  }

  @Override
  public boolean isValueType() {
    return true;
  }
}
