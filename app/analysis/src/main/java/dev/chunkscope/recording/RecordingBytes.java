package dev.chunkscope.recording;

import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.ZipTree;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The bytes of a recording as they lie in its file, or alone in a zip. */
final class RecordingBytes implements Closeable {
  /** A recording is gzip already, and whoever sends one on may not know that. */
  private static final int MAX_GZIP_LAYERS = 2;

  final InputFile file;
  final InputStream stream;
  private final Optional<ZipTree> zip;

  RecordingBytes(Path path) throws IOException {
    InputFile outer = InputFile.of(path);
    zip = ZipTree.recognises(outer) ? Optional.of(new ZipTree(path)) : Optional.empty();
    try {
      file = zip.flatMap(ZipTree::onlyFile).orElse(outer);
      stream = file.open();
    } catch (IOException | RuntimeException e) {
      zip.ifPresent(ZipTree::close);
      throw e;
    }
  }

  /** The text in such bytes, whether or not they are compressed. */
  static InputStream unpacked(InputStream bytes) throws IOException {
    InputStream in = bytes;
    for (int layer = 0; layer < MAX_GZIP_LAYERS; layer++) {
      PushbackInputStream start = new PushbackInputStream(in);
      int first = start.read();
      if (first >= 0) {
        start.unread(first);
      }
      if (first != (GZIPInputStream.GZIP_MAGIC & 0xff)) {
        return start;
      }
      in = new GZIPInputStream(start, 1 << 14);
    }
    return in;
  }

  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      zip.ifPresent(ZipTree::close);
    }
  }
}
