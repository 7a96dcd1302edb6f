package dev.chunkscope.link;

import dev.chunkscope.census.Census;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a watched world tells. The large parts are suppliers, so that the game's thread does not
 * prepare what a slow watcher drops, and a reader does not parse what it skips.
 */
public sealed interface Message {
  /** A frame has ended. Its number counts the frames run, this one included. */
  record Frame(long number, long entities, long chunks, long archetypes, Supplier<List<Row>> rows)
      implements Message {}

  /**
   * Where the memory is after a frame.
   *
   * @param nanos what it took of the game's thread
   * @param midFrame whether some systems of the next frame have run
   */
  record CensusTaken(long frame, Supplier<Census> census, long nanos, boolean midFrame)
      implements Message {}

  /** What the world does now. The note says why it stopped, and is often empty. */
  record State(Mode mode, long frame, String note) implements Message {}

  /** Whether a world runs. */
  enum Mode {
    PLAYING,
    /** It has done {@link Order.Simple#NEXT_FRAME}. */
    WAITING,
    PAUSED,
    /** The game has closed it. Another may take its place. */
    ENDED
  }

  /** Something threw. */
  record Failure(String text, String trace) implements Message {
    public static Failure of(String text, Throwable error) {
      StringWriter trace = new StringWriter();
      error.printStackTrace(new PrintWriter(trace));
      return new Failure(text, trace.toString());
    }
  }

  /** No more messages follow. */
  record End(String reason) implements Message {}
}
