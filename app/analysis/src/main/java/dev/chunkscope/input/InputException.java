package dev.chunkscope.input;

/**
 * Something that the user gave cannot be used. The message is all that they see, so it names the
 * file, the place and the cause. Commands end with status 2 on it, and the window shows it.
 */
public class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
