package dev.chunkscope.internal.access;

import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A record of plain data, or one of its fields, at any depth.
 *
 * @param name how an error names it, such as {@code Tower.target}
 * @param path the fields that lead to it from the outermost record
 * @param offset where it starts
 * @param fields those of a record
 */
record Part(Class<?> type, String name, List<RecordComponent> path, int offset, List<Part> fields) {
  static Part of(Class<?> record, Struct struct) {
    List<Integer> offsets = new ArrayList<>();
    for (Struct.Field field : struct.fields()) {
      offsets.add(field.offset());
      if (field.type() == FieldType.ENTITY) {
        offsets.add(field.offset() + Integer.BYTES);
      }
    }
    return of(record, record.getSimpleName(), List.of(), offsets.iterator());
  }

  private static Part of(
      Class<?> type, String name, List<RecordComponent> path, Iterator<Integer> offsets) {
    if (!type.isRecord()) {
      return new Part(type, name, path, offsets.next(), List.of());
    }
    List<Part> fields = new ArrayList<>();
    for (RecordComponent field : type.getRecordComponents()) {
      List<RecordComponent> further = new ArrayList<>(path);
      further.add(field);
      fields.add(of(field.getType(), name + "." + field.getName(), further, offsets));
    }
    // A record starts with its first scalar.
    int offset = 0;
    for (Part field : fields.reversed()) {
      offset = field.hasBytes() ? field.offset : offset;
    }
    return new Part(type, name, path, offset, fields);
  }

  /** Whether it is a primitive, or an enum, which is kept as its ordinal. */
  boolean isScalar() {
    return fields.isEmpty() && (type.isPrimitive() || type.isEnum());
  }

  private boolean hasBytes() {
    return isScalar() || fields.stream().anyMatch(Part::hasBytes);
  }

  /** The bytes of a scalar. */
  int size() {
    return switch (type.descriptorString()) {
      case "Z", "B" -> Byte.BYTES;
      case "S", "C" -> Short.BYTES;
      case "J", "D" -> Long.BYTES;
      default -> Integer.BYTES;
    };
  }

  /** As many low bits as a scalar of this size has. */
  static long maskOf(int size) {
    return -1L >>> (Long.SIZE - size * Byte.SIZE);
  }

  /** A nested record as if it were the outermost. */
  Part alone() {
    return within(this);
  }

  private Part within(Part outermost) {
    return new Part(
        type,
        name,
        path.subList(outermost.path.size(), path.size()),
        offset - outermost.offset,
        fields.stream().map(field -> field.within(outermost)).toList());
  }

  /** Where its last scalar ends. */
  int end() {
    return isScalar() ? offset + size() : fields.stream().mapToInt(Part::end).max().orElse(0);
  }

  /** Itself and all the parts within it, in the order of their bytes. */
  List<Part> all() {
    List<Part> all = new ArrayList<>(List.of(this));
    for (Part field : fields) {
      all.addAll(field.all());
    }
    return all;
  }
}
