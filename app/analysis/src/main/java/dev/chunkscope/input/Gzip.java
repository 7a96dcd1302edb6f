package dev.chunkscope.input;

import java.io.IOException;
import java.io.InputStream;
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
      byte[] buffer = new byte[BUFFER_BYTES];
      long size = 0;
      for (int read = 0; read >= 0; read = in.read(buffer)) {
        size += read;
        if (size > limit) {
          throw InputFile.unpacksTooFar(file.path(), limit);
        }
        progress.report("Unpacking", size, 0);
      }
      return new InputFile(file.path(), size, file.modified(), content);
    } catch (IOException e) {
      throw FileProblems.reading(file.path(), e);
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
