package dev.chunkscope.component;

/** A world would have passed its memory budget. The world is still valid. */
public final class MemoryBudgetException extends IllegalStateException {
  /** Makes one with the message that the user reads. */
  public MemoryBudgetException(String message) {
    super(message);
  }
}
