package dev.chunkscope.internal.migration;

import dev.chunkscope.component.FieldType;
import dev.chunkscope.internal.migration.BlobSignature.Constants;
import dev.chunkscope.internal.migration.BlobSignature.Fields;
import dev.chunkscope.internal.migration.BlobSignature.Scalar;
import dev.chunkscope.internal.migration.BlobSignature.Sequence;
import dev.chunkscope.internal.migration.BlobSignature.Shape;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Packs a blob again for a record that has changed, by the rules that components follow. */
public final class BlobConversion {
  private static final Scalar TEXT = new Scalar("String");

  private BlobConversion() {}

  /**
   * A blob's bytes as they would be under another signature.
   *
   * @throws IllegalArgumentException if that is of another record, or data would be lost
   */
  public static byte[] convert(long handle, byte[] packed, String saved, String wanted) {
    try {
      Shape from = BlobSignature.parse(saved);
      Shape to = BlobSignature.parse(wanted);
      if (!(from instanceof Fields was
          && to instanceof Fields now
          && was.name().equals(now.name()))) {
        throw new DataLoss("that is another record");
      }
      return convert(ByteBuffer.wrap(packed), from, to, was.name());
    } catch (DataLoss loss) {
      throw new IllegalArgumentException(
          "Blob %s holds %s, not %s: %s. Read it as the record that it was made from."
              .formatted(handle, saved, wanted, loss.getMessage()),
          loss);
    }
  }

  private static byte[] convert(ByteBuffer in, Shape from, Shape to, String field) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    switch (from) {
      case Fields was when to instanceof Fields now -> {
        Map<String, byte[]> values = new HashMap<>();
        was.byName()
            .forEach(
                (name, shape) -> values.put(name, convert(in, shape, fieldOf(now, name), name)));
        now.byName()
            .forEach((name, shape) -> out.writeBytes(values.getOrDefault(name, zero(shape))));
      }
      case Sequence was when to instanceof Sequence now -> {
        int length = in.getInt();
        out.writeBytes(bytesOf(length));
        for (int i = 0; i < length; i++) {
          out.writeBytes(convert(in, was.element(), now.element(), field));
        }
      }
      case Constants was when to instanceof Constants now ->
          out.writeBytes(
              bytesOf(FieldMapping.ordinalOf(in.getInt(), was.names(), now.names(), field)));
      case Scalar was when was.equals(TEXT) && to.equals(TEXT) -> {
        byte[] text = new byte[Short.BYTES + in.getChar(in.position())];
        in.get(text);
        out.writeBytes(text);
      }
      case Scalar was when to instanceof Scalar now && !was.equals(TEXT) && !now.equals(TEXT) ->
          out.writeBytes(FieldMapping.widen(in, typeOf(was), typeOf(now), field));
      default -> throw new DataLoss("the field " + field + " has another type");
    }
    return out.toByteArray();
  }

  private static Shape fieldOf(Fields record, String name) {
    Shape shape = record.byName().get(name);
    if (shape == null) {
      throw new DataLoss("the field " + name + " is gone");
    }
    return shape;
  }

  /** Zero, the first constant, or nothing in a text or list. */
  private static byte[] zero(Shape shape) {
    return new byte
        [switch (shape) {
          case Scalar scalar -> scalar.equals(TEXT) ? Short.BYTES : typeOf(scalar).size();
          case Constants _, Sequence _ -> Integer.BYTES;
          case Fields record ->
              record.byName().values().stream().mapToInt(it -> zero(it).length).sum();
        }];
  }

  private static FieldType typeOf(Scalar scalar) {
    return FieldType.valueOf(scalar.name().toUpperCase(Locale.ROOT));
  }

  private static byte[] bytesOf(int number) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(number).array();
  }
}
