package dev.chunkscope.component;

import java.util.ArrayList;
import java.util.List;

/**
 * The layout of plain data, as C would have it: fields in order, each aligned to its widest scalar,
 * and the whole to the widest of all.
 *
 * @param size the size in bytes, padding included
 * @param fields the scalar fields by offset; those of a nested struct are named like {@code at.x}
 */
public record Struct(int size, List<Field> fields) {
  /**
   * One scalar of a struct.
   *
   * @param name its name
   * @param type what it holds
   * @param offset where it starts
   * @param constants the names of an enum's constants, by ordinal; otherwise empty
   */
  public record Field(String name, FieldType type, int offset, List<String> constants) {
    /** Copies the constants. */
    public Field {
      constants = List.copyOf(constants);
    }
  }

  /** Refuses fields that overlap or lie outside the size. */
  public Struct {
    fields = List.copyOf(fields);
    long end = 0;
    for (Field field : fields) {
      if (field.offset() < end) {
        throw new IllegalArgumentException("Field " + field.name() + " overlaps the one before.");
      }
      end = (long) field.offset() + field.type().size();
    }
    if (size < end) {
      throw new IllegalArgumentException("This struct cannot have a size of " + size + " B.");
    }
  }

  /** A struct of which only the size is known. */
  public static Struct ofSize(int size) {
    return new Struct(size, List.of());
  }

  /** Starts a struct that is laid out from its fields. */
  public static Builder builder() {
    return new Builder();
  }

  private int alignment() {
    return fields.stream().mapToInt(field -> field.type().alignment()).max().orElse(1);
  }

  /** Lays out fields in the order in which they are added. */
  public static final class Builder {
    private final List<Field> fields = new ArrayList<>();
    private int end;
    private int alignment = 1;

    private Builder() {}

    /** Adds a scalar field. */
    public Builder field(String name, FieldType type) {
      return field(name, type, List.of());
    }

    Builder field(String name, FieldType type, List<String> constants) {
      fields.add(new Field(name, type, place(type.size(), type.alignment()), constants));
      return this;
    }

    /** Adds a nested struct. */
    public Builder field(String name, Struct nested) {
      int start = place(nested.size(), nested.alignment());
      for (Field inner : nested.fields()) {
        String path = name + "." + inner.name();
        fields.add(new Field(path, inner.type(), start + inner.offset(), inner.constants()));
      }
      return this;
    }

    /** The struct so far. */
    public Struct build() {
      return new Struct(Math.ceilDiv(end, alignment) * alignment, fields);
    }

    private int place(int size, int fieldAlignment) {
      int start = Math.ceilDiv(end, fieldAlignment) * fieldAlignment;
      end = Math.addExact(start, size);
      alignment = Math.max(alignment, fieldAlignment);
      return start;
    }
  }
}
