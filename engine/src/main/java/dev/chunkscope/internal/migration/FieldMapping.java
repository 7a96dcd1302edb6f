package dev.chunkscope.internal.migration;

import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.Struct;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Carries the fields of one struct to those with the same names in another. The rest are zero. */
final class FieldMapping {
  /** Each holds the values of those before it, though a float or double not every large number. */
  private static final List<FieldType> BY_WIDTH =
      List.of(
          FieldType.BYTE,
          FieldType.SHORT,
          FieldType.INT,
          FieldType.LONG,
          FieldType.FLOAT,
          FieldType.DOUBLE);

  private record Pair(Struct.Field from, Struct.Field to) {}

  private final List<Pair> pairs = new ArrayList<>();
  private final int size;

  /**
   * @throws DataLoss if a field is gone, or has a type that is not wider
   */
  FieldMapping(Struct from, Struct to) {
    size = to.size();
    boolean onlyBytes = from.fields().isEmpty() && from.size() > 0;
    if (onlyBytes && (!to.fields().isEmpty() || size < from.size())) {
      throw new DataLoss("its bytes have no fields to match");
    }
    for (Struct.Field old : from.fields()) {
      Struct.Field now =
          to.fields().stream()
              .filter(field -> field.name().equals(old.name()))
              .findFirst()
              .orElseThrow(() -> new DataLoss("the field " + old.name() + " is gone"));
      requireRoom(old.type(), now.type(), old.name());
      pairs.add(new Pair(old, now));
    }
  }

  /**
   * @throws DataLoss if a field has a constant that is gone, or a number that would be rounded
   */
  byte[] apply(byte[] bytes) {
    if (pairs.isEmpty()) {
      return Arrays.copyOf(bytes, size);
    }
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer out = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    for (Pair pair : pairs) {
      Struct.Field from = pair.from();
      Struct.Field to = pair.to();
      if (from.type() == FieldType.ENUM) {
        int saved = in.getInt(from.offset());
        out.putInt(to.offset(), ordinalOf(saved, from.constants(), to.constants(), to.name()));
      } else if (from.type() == to.type()) {
        out.put(to.offset(), in, from.offset(), from.type().size());
      } else {
        out.put(to.offset(), widen(in.position(from.offset()), from.type(), to.type(), to.name()));
      }
    }
    return out.array();
  }

  /** The number that a saved constant has among the new ones. */
  static int ordinalOf(int saved, List<String> before, List<String> now, String field) {
    if (before.equals(now)) {
      return saved;
    }
    String name = saved >= 0 && saved < before.size() ? before.get(saved) : "number " + saved;
    int ordinal = now.indexOf(name);
    if (ordinal < 0) {
      throw new DataLoss("the field %s holds %s, a constant that is gone".formatted(field, name));
    }
    return ordinal;
  }

  /** Reads the next scalar, and gives its bytes as the same or a wider type. */
  static byte[] widen(ByteBuffer in, FieldType from, FieldType to, String field) {
    requireRoom(from, to, field);
    ByteBuffer out = ByteBuffer.allocate(to.size()).order(in.order());
    if (from == to) {
      in.get(out.array());
    } else if (from == FieldType.FLOAT) {
      out.putDouble(in.getFloat());
    } else {
      long number = wholeNumber(in, from);
      switch (to) {
        case SHORT -> out.putShort((short) number);
        case INT -> out.putInt((int) number);
        case LONG -> out.putLong(number);
        case FLOAT -> out.putFloat((float) exactly(number, (float) number, field));
        default -> out.putDouble(exactly(number, (double) number, field));
      }
    }
    return out.array();
  }

  private static void requireRoom(FieldType from, FieldType to, String field) {
    int width = BY_WIDTH.indexOf(from == FieldType.CHAR ? FieldType.SHORT : from);
    if (from != to && (width < 0 || BY_WIDTH.indexOf(to) <= width)) {
      String types = "from %s to %s".formatted(from, to).toLowerCase(Locale.ROOT);
      throw new DataLoss("the field " + field + " has changed " + types);
    }
  }

  private static long wholeNumber(ByteBuffer in, FieldType type) {
    return switch (type) {
      case BYTE -> in.get();
      case CHAR -> in.getChar();
      case SHORT -> in.getShort();
      case INT -> in.getInt();
      default -> in.getLong();
    };
  }

  private static double exactly(long number, double rounded, String field) {
    if (new BigDecimal(rounded).compareTo(BigDecimal.valueOf(number)) != 0) {
      throw new DataLoss("the field %s holds %s, which would be rounded".formatted(field, number));
    }
    return rounded;
  }
}
