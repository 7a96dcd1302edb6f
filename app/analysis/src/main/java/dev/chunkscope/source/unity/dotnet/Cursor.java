package dev.chunkscope.source.unity.dotnet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads little-endian values in sequence, and never past the end of its bytes. */
final class Cursor {
  private static final int MAX_NAME_LENGTH = 4096;

  private final ByteBuffer bytes;
  private final String what;

  /** Starts at the buffer's position; {@code what} names the bytes in errors. */
  Cursor(ByteBuffer bytes, String what) {
    this.bytes = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    this.what = what;
  }

  /** A new cursor at this offset from the start of this one. */
  Cursor at(long offset) {
    return new Cursor(bytes.duplicate().rewind(), what).skip(offset);
  }

  Cursor skip(long count) {
    require(count);
    bytes.position(bytes.position() + (int) count);
    return this;
  }

  /** Skips to the next multiple of four. */
  Cursor align() {
    return skip(-bytes.position() & 3);
  }

  ByteBuffer take(long count) {
    int start = bytes.position();
    skip(count);
    return bytes.slice(start, (int) count).order(ByteOrder.LITTLE_ENDIAN);
  }

  int u8() {
    require(1);
    return Byte.toUnsignedInt(bytes.get());
  }

  int u16() {
    require(2);
    return Short.toUnsignedInt(bytes.getShort());
  }

  long u32() {
    require(4);
    return Integer.toUnsignedLong(bytes.getInt());
  }

  long u64() {
    require(8);
    return bytes.getLong();
  }

  /** An unsigned integer of one, two or four bytes, big end first (II.23.2). */
  int compressed() {
    int first = u8();
    if (first < 0x80) {
      return first;
    }
    if (first < 0xc0) {
      return (first & 0x3f) << 8 | u8();
    }
    return (first & 0x1f) << 24 | u8() << 16 | u8() << 8 | u8();
  }

  /** Bytes that follow their compressed count. */
  ByteBuffer counted() {
    return take(compressed());
  }

  String zeroTerminated() {
    int start = bytes.position();
    while (u8() != 0) {
      if (bytes.position() - start > MAX_NAME_LENGTH) {
        throw new MetadataException("a name in " + what + " does not end");
      }
    }
    byte[] text = new byte[bytes.position() - start - 1];
    bytes.get(start, text);
    return new String(text, UTF_8);
  }

  private void require(long count) {
    if (count < 0 || count > bytes.remaining()) {
      throw new MetadataException(what + " ends too soon");
    }
  }
}
