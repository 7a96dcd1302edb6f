package dev.chunkscope.snapshot;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/**
 * The container. After the magic bytes and the format number come blocks: a tag, a payload length,
 * a checksum and the payload. A section is a run of blocks with one tag.
 */
final class Blocks {
  static final byte[] MAGIC = {(byte) 0x89, 'W', 'O', 'R', 'L', 'D', '\r', '\n'};

  /** The format that is written. Every earlier one is read. */
  static final int FORMAT = 2;

  static final int FILE_HEADER_BYTES = MAGIC.length + Integer.BYTES;
  static final int HEADER_BYTES = 3 * Integer.BYTES;
  static final int MOST_PAYLOAD = 256 * 1024;

  private Blocks() {}

  static int codeOf(String tag) {
    return ByteBuffer.wrap(tag.getBytes(StandardCharsets.US_ASCII))
        .order(ByteOrder.LITTLE_ENDIAN)
        .getInt();
  }

  /** Covers the block's position too, so that blocks cannot be swapped, dropped or repeated. */
  static int checksum(long position, int code, ByteBuffer payload) {
    CRC32C crc = new CRC32C();
    ByteBuffer prefix = ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES);
    prefix
        .order(ByteOrder.LITTLE_ENDIAN)
        .putLong(position)
        .putInt(code)
        .putInt(payload.remaining());
    crc.update(prefix.flip());
    crc.update(payload.duplicate());
    return (int) crc.getValue();
  }

  /** Off the heap, where the channel reads and writes without a copy of its own. */
  static ByteBuffer payloadBuffer() {
    return ByteBuffer.allocateDirect(MOST_PAYLOAD).order(ByteOrder.LITTLE_ENDIAN);
  }

  static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
