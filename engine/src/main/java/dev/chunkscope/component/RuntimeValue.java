package dev.chunkscope.component;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value of a type that has no class here. It goes wherever a record would.
 *
 * <p>It is either plain data, equal to any value with the same bytes, or a {@linkplain #standIn
 * stand-in} for an object, equal only to itself.
 */
public final class RuntimeValue {
  private final ComponentType type;
  private final byte[] bytes;
  private final @Nullable String standInText;

  private RuntimeValue(ComponentType type, byte[] bytes, @Nullable String standInText) {
    this.type = type;
    this.bytes = bytes;
    this.standInText = standInText;
  }

  /** The value whose bytes are all zero. */
  public static RuntimeValue zero(ComponentType type) {
    return of(type, new byte[structOf(type).size()]);
  }

  /** The value with these bytes, in little-endian order. */
  public static RuntimeValue of(ComponentType type, byte[] bytes) {
    int size = structOf(type).size();
    if (bytes.length != size) {
      throw new IllegalArgumentException(
          "A value of %s takes %s B, not %s.".formatted(type.name(), size, bytes.length));
    }
    return new RuntimeValue(type, bytes.clone(), null);
  }

  /** A shared value or component object that has only an identity and a text to show. */
  public static RuntimeValue standIn(ComponentType type, String text) {
    if (type.kind() != ComponentKind.SHARED && type.kind() != ComponentKind.MANAGED) {
      throw new IllegalArgumentException(type.name() + " is stored as bytes: it has no stand-ins.");
    }
    return new RuntimeValue(type, new byte[0], text);
  }

  /** Its type. */
  public ComponentType type() {
    return type;
  }

  /** Whether it stands in for an object, and so has no fields. */
  public boolean isStandIn() {
    return standInText != null;
  }

  /** A copy of its bytes. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /**
   * The value of a field: a boxed primitive, an {@link Entity}, a {@link BlobRef}, a {@link
   * NativeListRef}, or the name of an enum constant.
   */
  public Object get(String field) {
    return FieldValues.read(view(bytes), fieldNamed(field));
  }

  /** This value with one field changed. A number is converted as a cast would. */
  public RuntimeValue with(String field, Object value) {
    byte[] changed = bytes.clone();
    FieldValues.write(view(changed), fieldNamed(field), value);
    return new RuntimeValue(type, changed, null);
  }

  private Struct.Field fieldNamed(String name) {
    List<Struct.Field> fields = isStandIn() ? List.of() : structOf(type).fields();
    for (Struct.Field field : fields) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    throw new IllegalArgumentException(
        "%s has no field \"%s\". Its fields are %s."
            .formatted(type.name(), name, fields.stream().map(Struct.Field::name).toList()));
  }

  private static Struct structOf(ComponentType type) {
    return type.struct()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    type.name() + " is not plain data. Use RuntimeValue.standIn."));
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof RuntimeValue value
            && !isStandIn()
            && !value.isStandIn()
            && Arrays.equals(bytes, value.bytes)
            && type.equals(value.type));
  }

  @Override
  public int hashCode() {
    if (isStandIn()) {
      return System.identityHashCode(this);
    }
    // Arrays.hashCode multiplies by 31, under which counting numbers collide in eights.
    int hash = 0;
    for (byte next : bytes) {
      hash = hash * 16_777_619 + next;
    }
    return hash;
  }

  /** Reads as a record does, such as {@code Team[id=2]}. */
  @Override
  public String toString() {
    if (standInText != null) {
      return standInText;
    }
    StringJoiner text = new StringJoiner(", ", type.name() + "[", "]");
    List<Struct.Field> fields = structOf(type).fields();
    for (Struct.Field field : fields) {
      text.add(field.name() + "=" + FieldValues.read(view(bytes), field));
    }
    if (fields.isEmpty() && bytes.length > 0) {
      text.add(FieldValues.unstructured(bytes));
    }
    return text.toString();
  }
}
