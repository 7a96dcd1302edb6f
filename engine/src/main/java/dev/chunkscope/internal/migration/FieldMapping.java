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
      throw new DataLoss("its %s bytes have no fields to match", from.size());
    }
    for (Struct.Field old : from.fields()) {
      Struct.Field now =
          to.fields().stream()
              .filter(field -> field.name().equals(old.name()))
              .findFirst()
              .orElseThrow(() -> new DataLoss("the field %s is gone", old.name()));
      if (old.type() != now.type() && !widens(old.type(), now.type())) {
        throw new DataLoss(
            "the field %s has changed from %s to %s", old.name(), label(old), label(now));
      }
      pairs.add(new Pair(old, now));
    }
  }

  /**
   * @throws DataLoss if a field has a constant that is gone, or a number that would be rounded
   */
  byte[] apply(byte[] saved) {
    if (pairs.isEmpty()) {
      return Arrays.copyOf(saved, size);
    }
    ByteBuffer in = ByteBuffer.wrap(saved).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer out = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    for (Pair pair : pairs) {
      Struct.Field from = pair.from();
      Struct.Field to = pair.to();
      if (from.type() == FieldType.ENUM) {
        out.putInt(to.offset(), ordinalOf(pair, in.getInt(from.offset())));
      } else if (from.type() == to.type()) {
        out.put(to.offset(), in, from.offset(), from.type().size());
      } else if (from.type() == FieldType.FLOAT) {
        out.putDouble(to.offset(), in.getFloat(from.offset()));
      } else {
        putWholeNumber(out, to, wholeNumber(in, from));
      }
    }
    return out.array();
  }

  private static boolean widens(FieldType from, FieldType to) {
    int width = BY_WIDTH.indexOf(from == FieldType.CHAR ? FieldType.SHORT : from);
    return width >= 0 && BY_WIDTH.indexOf(to) > width;
  }

  private static int ordinalOf(Pair pair, int saved) {
    List<String> constants = pair.from().constants();
    if (constants.equals(pair.to().constants())) {
      return saved;
    }
    String name = saved >= 0 && saved < constants.size() ? constants.get(saved) : "number " + saved;
    int ordinal = pair.to().constants().indexOf(name);
    if (ordinal < 0) {
      throw new DataLoss("the field %s holds %s, a constant that is gone", pair.to().name(), name);
    }
    return ordinal;
  }

  private static long wholeNumber(ByteBuffer in, Struct.Field field) {
    int at = field.offset();
    return switch (field.type()) {
      case BYTE -> in.get(at);
      case CHAR -> in.getChar(at);
      case SHORT -> in.getShort(at);
      case INT -> in.getInt(at);
      default -> in.getLong(at);
    };
  }

  private static void putWholeNumber(ByteBuffer out, Struct.Field field, long number) {
    int at = field.offset();
    switch (field.type()) {
      case SHORT -> out.putShort(at, (short) number);
      case INT -> out.putInt(at, (int) number);
      case LONG -> out.putLong(at, number);
      case FLOAT -> out.putFloat(at, (float) exactly(number, (float) number, field));
      default -> out.putDouble(at, exactly(number, (double) number, field));
    }
  }

  private static double exactly(long number, double rounded, Struct.Field field) {
    if (new BigDecimal(rounded).compareTo(BigDecimal.valueOf(number)) != 0) {
      throw new DataLoss(
          "the field %s holds %s, which a %s would round", field.name(), number, label(field));
    }
    return rounded;
  }

  private static String label(Struct.Field field) {
    return field.type().name().toLowerCase(Locale.ROOT);
  }
}
