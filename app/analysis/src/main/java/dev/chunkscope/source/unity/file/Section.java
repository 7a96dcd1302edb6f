package dev.chunkscope.source.unity.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.input.InputException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.HexFormat;

/** Reads one part of a file in sequence. Every count is held against the bytes that are left. */
final class Section {
  private final Path file;
  private final String name;
  private final MemorySegment bytes;
  private long position;

  Section(Path file, String name, MemorySegment bytes) {
    this.file = file;
    this.name = name;
    this.bytes = bytes;
  }

  /** The part that lies at this offset from the start of this one. */
  Section part(String partName, long offset, long length) {
    if (offset < 0 || length < 0 || length > bytes.byteSize() - offset) {
      throw damaged("the " + partName + " would lie past its end");
    }
    return new Section(file, partName, bytes.asSlice(offset, length));
  }

  /** This part again, from an offset. */
  Section at(long offset) {
    return new Section(file, name, bytes).skip(offset);
  }

  long position() {
    return position;
  }

  long remaining() {
    return bytes.byteSize() - position;
  }

  Section skip(long length) {
    if (length < 0 || length > remaining()) {
      throw damaged("the " + name + " ends too soon, at its byte " + position);
    }
    position += length;
    return this;
  }

  MemorySegment take(long length) {
    return bytes.asSlice(skip(length).position - length, length);
  }

  int i32() {
    return LittleEndian.i32(bytes, skip(4).position - 4);
  }

  long i64() {
    return LittleEndian.i64(bytes, skip(8).position - 8);
  }

  /** The count of a list whose items take at least this many bytes each. */
  int count(int itemBytes) {
    int count = i32();
    if (count < 0 || (long) count * itemBytes > remaining()) {
      throw damaged(
          "the %s has a count of %s at its byte %s, which cannot fit"
              .formatted(name, count, position - 4));
    }
    return count;
  }

  /** Bytes that follow their count. */
  MemorySegment counted() {
    return take(count(1));
  }

  String text(long length) {
    return new String(take(length).toArray(ValueLayout.JAVA_BYTE), UTF_8);
  }

  /** A 16-byte id as Unity prints it: the low digit of each byte first. */
  String id() {
    StringBuilder text = new StringBuilder();
    for (byte next : take(16).toArray(ValueLayout.JAVA_BYTE)) {
      text.append(HexFormat.of().toLowHexDigit(next)).append(HexFormat.of().toHighHexDigit(next));
    }
    return text.toString();
  }

  /** Bytes left over mean that the part was misread, and so that its figures cannot be trusted. */
  void expectEnd() {
    if (remaining() > 0) {
      throw damaged("the " + name + " has " + remaining() + " B left over");
    }
  }

  InputException damaged(String cause) {
    return EntitiesFile.damaged(file, cause);
  }
}
