package dev.chunkscope.live;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.link.Message;

/**
 * Keeps a world's frames in order. When the game's numbers go back, because it has loaded a save or
 * started again, the later frames are numbered on from the last, so that the timeline keeps both.
 */
public final class FrameNumbers {
  private long last;
  private long shift;

  /** The message, with its frame as the timeline numbers it. */
  public Message inOrder(Message message) {
    return switch (message) {
      case Message.Frame frame ->
          new Message.Frame(
              next(frame.number(), last + 1),
              frame.entities(),
              frame.chunks(),
              frame.archetypes(),
              frame.rows());
      case Message.CensusTaken taken -> {
        long frame = next(taken.frame(), last);
        yield new Message.CensusTaken(
            frame, () -> at(frame, taken.census().get()), taken.nanos(), taken.midFrame());
      }
      case Message.State state ->
          new Message.State(state.mode(), state.frame() + shift, state.note());
      default -> message;
    };
  }

  /** The last frame so far. */
  public long last() {
    return last;
  }

  /** How far the numbers are ahead of the game's own. */
  long shift() {
    return shift;
  }

  private long next(long own, long least) {
    if (own + shift < least) {
      shift = last + 1 - own;
    }
    last = own + shift;
    return last;
  }

  private static Census at(long frame, Census census) {
    return census.frame() == frame ? census : CensusBuilder.copy(census).frame(frame).build();
  }
}
