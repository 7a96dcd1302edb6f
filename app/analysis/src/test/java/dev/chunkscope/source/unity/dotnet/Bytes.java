package dev.chunkscope.source.unity.dotnet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Little-endian bytes, for the tests that write binary files. */
public final class Bytes {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  public Bytes u8(int... values) {
    IntStream.of(values).forEach(out::write);
    return this;
  }

  public Bytes u16(int... values) {
    IntStream.of(values).forEach(value -> u8(value, value >> 8));
    return this;
  }

  public Bytes i32(int... values) {
    IntStream.of(values).forEach(value -> u16(value, value >> 16));
    return this;
  }

  public Bytes i64(long value) {
    return i32((int) value, (int) (value >> 32));
  }

  /** The compressed integer of ECMA-335, up to 16,383. */
  public Bytes compressed(int value) {
    return value < 0x80 ? u8(value) : u8(0x80 | value >> 8, value);
  }

  public Bytes text(String text) {
    out.writeBytes(text.getBytes(UTF_8));
    return this;
  }

  public Bytes add(Bytes more) {
    return add(more.toArray());
  }

  public Bytes add(byte[] more) {
    out.writeBytes(more);
    return this;
  }

  public Bytes zeros(int count) {
    out.writeBytes(new byte[count]);
    return this;
  }

  public Bytes padTo(int length) {
    return zeros(length - size());
  }

  public int size() {
    return out.size();
  }

  public byte[] toArray() {
    return out.toByteArray();
  }

  public Path writeTo(Path file) {
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
