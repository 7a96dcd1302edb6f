package dev.chunkscope.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/** Reads through gzip. */
public final class Gzip {
  private static final String MAGIC = "\037\213";
  private static final int BUFFER_BYTES = 1 << 16;

  private Gzip() {}

  /**
   * What a gzip file holds, or else the file itself. It is read through once, so that its size is
   * known and its checksum has held before anything is made from it.
   */
  public static InputFile unpacked(InputFile file, Progress progress) {
    return unpacked(file, InputFile.MAX_UNPACKED_BYTES, progress);
  }

  static InputFile unpacked(InputFile file, long limit, Progress progress) {
    if (!file.startsWith(MAGIC)) {
      return file;
    }
    InputFile.Content content = () -> inflate(file.open());
    try (InputStream in = content.open()) {
      // A file that is cut short ends in chance bytes, so its word is taken only after a while.
      long allowed = statedSize(file) > limit ? limit / 8 : limit;
      byte[] buffer = new byte[BUFFER_BYTES];
      long size = 0;
      for (int read = 0; read >= 0; read = in.read(buffer)) {
        size += read;
        if (size > allowed) {
          throw InputFile.unpacksTooFar(file.path(), limit);
        }
        progress.report("Unpacking", size, 0);
      }
      return new InputFile(file.path(), size, file.modified(), content);
    } catch (IOException e) {
      throw FileProblems.reading(file.path(), e);
    }
  }

  /** The last four bytes give the unpacked size, less any multiple of 4 GiB. */
  private static long statedSize(InputFile file) throws IOException {
    try (InputStream in = file.open()) {
      in.skipNBytes(Math.max(0, file.size() - Integer.BYTES));
      byte[] last = Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES);
      return Integer.toUnsignedLong(ByteBuffer.wrap(last).order(ByteOrder.LITTLE_ENDIAN).getInt());
    }
  }

  private static InputStream inflate(InputStream packed) throws IOException {
    try {
      return new GZIPInputStream(packed, BUFFER_BYTES);
    } catch (IOException damagedHeader) {
      packed.close();
      throw damagedHeader;
    }
  }
}
