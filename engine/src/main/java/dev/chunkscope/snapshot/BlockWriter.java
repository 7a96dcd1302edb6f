package dev.chunkscope.snapshot;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** Writes sections as checksummed blocks. */
final class BlockWriter {
  private final FileChannel channel;
  private final ByteBuffer payload = Blocks.payloadBuffer();
  private final MemorySegment payloadMemory = MemorySegment.ofBuffer(payload);
  private long position;
  private int code;

  BlockWriter(FileChannel channel) throws IOException {
    this.channel = channel;
    write(Blocks.buffer(Blocks.FILE_HEADER_BYTES).put(Blocks.MAGIC).putInt(Blocks.FORMAT).flip());
  }

  void section(Section section) throws IOException {
    if (code != 0) {
      flush();
    }
    code = section.code;
  }

  void finish() throws IOException {
    section(Section.END);
    flush();
  }

  void putBoolean(boolean value) throws IOException {
    room(1).put((byte) (value ? 1 : 0));
  }

  void putInt(int value) throws IOException {
    room(Integer.BYTES).putInt(value);
  }

  void putLong(long value) throws IOException {
    room(Long.BYTES).putLong(value);
  }

  void putText(String text) throws IOException {
    putBytes(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes a count, then the bytes. */
  void putBytes(byte[] bytes) throws IOException {
    putInt(bytes.length);
    put(MemorySegment.ofArray(bytes), 0, bytes.length);
  }

  void put(MemorySegment memory, long at, long bytes) throws IOException {
    for (long done = 0; done < bytes; ) {
      int run = (int) Math.min(room(1).remaining(), bytes - done);
      MemorySegment.copy(memory, at + done, payloadMemory, payload.position(), run);
      payload.position(payload.position() + run);
      done += run;
    }
  }

  /** A number is never cut by the end of a block. */
  private ByteBuffer room(int bytes) throws IOException {
    if (payload.remaining() < bytes) {
      flush();
    }
    return payload;
  }

  private void flush() throws IOException {
    payload.flip();
    int checksum = Blocks.checksum(position, code, payload);
    write(
        Blocks.buffer(Blocks.HEADER_BYTES)
            .putInt(code)
            .putInt(payload.limit())
            .putInt(checksum)
            .flip());
    write(payload);
    payload.clear();
  }

  private void write(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      position += channel.write(bytes);
    }
  }
}
