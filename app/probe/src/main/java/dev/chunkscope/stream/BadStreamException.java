package dev.chunkscope.stream;

import java.io.IOException;

/** What was read is not the stream that it should be. The message is a clause for the user. */
public final class BadStreamException extends IOException {
  public BadStreamException(String cause) {
    super(cause);
  }
}
