package dev.chunkscope.snapshot;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;

/** Reads sections. It hands out no byte before the checksum of its block has held. */
final class BlockReader {
  final int format;
  private final Path file;
  private final ReadableByteChannel channel;
  private final long size;
  private final ByteBuffer payload = Blocks.payloadBuffer();
  private final MemorySegment payloadMemory = MemorySegment.ofBuffer(payload);
  private long blockStart;
  private long position;
  private int code;

  /** Whether the block in hand starts a section that has not been asked for yet. */
  private boolean lookedAhead;

  BlockReader(Path file, ReadableByteChannel channel, long size) throws IOException {
    this.file = file;
    this.channel = channel;
    this.size = size;
    payload.limit(0);
    ByteBuffer header = fill(Blocks.buffer(Blocks.FILE_HEADER_BYTES));
    if (!header.slice(0, Blocks.MAGIC.length).equals(ByteBuffer.wrap(Blocks.MAGIC))) {
      throw new SnapshotException(file, "this is not a Chunkscope snapshot.");
    }
    format = header.getInt(Blocks.MAGIC.length);
    if (format < 1 || format > Blocks.FORMAT) {
      throw new SnapshotException(
          file,
          "the snapshot has format %s, and this Chunkscope reads formats up to %s. It is damaged, or needs a newer release."
              .formatted(format, Blocks.FORMAT));
    }
  }

  /** Goes on to a section if it comes next, past any that may be skipped. */
  boolean optionalSection(Section section) throws IOException {
    if (!lookedAhead) {
      check(!payload.hasRemaining(), "a section is longer than its content");
      do {
        nextBlock();
      } while (Section.isSkipped(code));
    }
    lookedAhead = code != section.code;
    return !lookedAhead;
  }

  void section(Section section) throws IOException {
    if (!optionalSection(section)) {
      throw new SnapshotException(
          file,
          "the section at byte %s is not the %s that this Chunkscope expects. The snapshot needs a newer release."
              .formatted(blockStart, section.tag));
    }
  }

  void finish() throws IOException {
    section(Section.END);
    check(position == size && !payload.hasRemaining(), "there are bytes after its end");
  }

  boolean getBoolean() throws IOException {
    return need(1).get() != 0;
  }

  int getInt() throws IOException {
    return need(Integer.BYTES).getInt();
  }

  long getLong() throws IOException {
    return need(Long.BYTES).getLong();
  }

  /** A count of items that take at least this many bytes each, which the file must have left. */
  int getCount(long bytesEach) throws IOException {
    int count = getInt();
    long left = size - position + payload.remaining();
    check(count >= 0 && count * bytesEach <= left, "a count is more than the file can hold");
    return count;
  }

  /** An index into a list, resolved. */
  <T> T getOneOf(List<T> choices) throws IOException {
    int index = getInt();
    check(index >= 0 && index < choices.size(), "it refers to something that it does not have");
    return choices.get(index);
  }

  /** An enum constant, which is saved by name so that constants can be added and reordered. */
  <T extends Enum<T>> T getConstant(Class<T> type) throws IOException {
    String name = getText();
    return EnumSet.allOf(type).stream()
        .filter(constant -> constant.name().equals(name))
        .findAny()
        .orElseThrow(() -> damaged("it has an unknown " + type.getSimpleName()));
  }

  String getText() throws IOException {
    return new String(getBytes(), StandardCharsets.UTF_8);
  }

  byte[] getBytes() throws IOException {
    byte[] bytes = new byte[getCount(1)];
    get(MemorySegment.ofArray(bytes), 0, bytes.length);
    return bytes;
  }

  void get(MemorySegment memory, long at, long bytes) throws IOException {
    for (long done = 0; done < bytes; ) {
      int run = (int) Math.min(need(1).remaining(), bytes - done);
      MemorySegment.copy(payloadMemory, payload.position(), memory, at + done, run);
      payload.position(payload.position() + run);
      done += run;
    }
  }

  void check(boolean holds, String otherwise) throws SnapshotException {
    if (!holds) {
      throw damaged(otherwise);
    }
  }

  SnapshotException damaged(String how) {
    return new SnapshotException(
        file,
        "the snapshot is damaged in the block at byte %s: %s. Restore it, or save it again."
            .formatted(blockStart, how));
  }

  private ByteBuffer need(int bytes) throws IOException {
    if (!payload.hasRemaining()) {
      int section = code;
      nextBlock();
      check(code == section, "a section ends before its content");
    }
    check(payload.remaining() >= bytes, "a number is cut by the end of a block");
    return payload;
  }

  private void nextBlock() throws IOException {
    blockStart = position;
    ByteBuffer header = fill(Blocks.buffer(Blocks.HEADER_BYTES));
    code = header.getInt();
    int length = header.getInt();
    check(length >= 0 && length <= Blocks.MOST_PAYLOAD, "its length is impossible");
    fill(payload.clear().limit(length));
    check(header.getInt() == Blocks.checksum(blockStart, code, payload), "its checksum is wrong");
  }

  private ByteBuffer fill(ByteBuffer buffer) throws IOException {
    while (buffer.hasRemaining()) {
      if (channel.read(buffer) < 0) {
        throw new SnapshotException(
            file, "the snapshot is cut short at byte %s. Copy or save it again.".formatted(size));
      }
    }
    position += buffer.limit();
    return buffer.flip();
  }
}
