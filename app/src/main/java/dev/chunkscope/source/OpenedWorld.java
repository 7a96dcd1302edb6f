package dev.chunkscope.source;

import dev.chunkscope.census.Census;

/** One world of a source. It belongs to the thread that opened it, which must close it. */
public sealed interface OpenedWorld extends AutoCloseable {
  /** Where its memory is now. */
  Census census();

  @Override
  void close();

  /** A world of which only the layout is known, with no entity values: a Unity file, a capture. */
  record Described(Census census) implements OpenedWorld {
    @Override
    public void close() {}
  }
}
