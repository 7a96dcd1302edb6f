package dev.chunkscope.live;

import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.world.World;

/** A watch on a game in this process, which keeps its own loop and thread. */
public record LocalGame(Watch watch, LocalLink link) {
  /**
   * Starts to watch.
   *
   * @param mayPause whether the game allows pausing and stepping, and is paused by its errors
   * @throws IllegalStateException if the world is closed
   */
  public static LocalGame attach(World world, boolean mayPause) {
    Feed feed = new Feed(Watch.Mode.PLAYING);
    Terms terms = mayPause ? Terms.DEBUGGED_GAME : Terms.GAME;
    LocalLink link = new LocalLink(world, terms, Subscription.OPEN_ENDED, feed);
    feed.connect(link, mayPause, true);
    return new LocalGame(new Watch(feed, link::close), link);
  }
}
