package dev.chunkscope.launch;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Standard output or error. When the reader of a pipe has seen enough, as {@code head} has, the
 * rest is dropped in silence. A full disk is still an error.
 */
final class StandardStream extends FileOutputStream {
  StandardStream(FileDescriptor stream) {
    super(stream);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException failure) {
      if (!isPipe() && !String.valueOf(failure.getMessage()).contains("pipe")) {
        throw failure;
      }
    }
  }

  /** The system's message may be in any language, but only a pipe has no position. */
  private boolean isPipe() {
    try {
      return getChannel().position() < 0;
    } catch (IOException _) {
      return true;
    }
  }
}
