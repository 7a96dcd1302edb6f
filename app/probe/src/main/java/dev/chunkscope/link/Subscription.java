package dev.chunkscope.link;

/**
 * What a watcher wants to be sent, besides every frame.
 *
 * @param every the frames from one census to the next; 0 for as few as the game can afford
 * @param frames the frames after which the stream ends; 0 for no end
 */
public record Subscription(long every, long frames) {
  /** What a window wants. */
  public static final Subscription OPEN_ENDED = new Subscription(0, 0);

  /** The frames between the censuses of a recording, unless its maker says otherwise. */
  public static final int RECORDING_EVERY = 120;

  /** With no census but the first and the last. */
  public static Subscription framesOnly(long frames) {
    return new Subscription(Integer.MAX_VALUE, frames);
  }
}
