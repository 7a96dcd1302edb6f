package dev.chunkscope.remote;

import dev.chunkscope.input.InputException;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.live.Feed;
import dev.chunkscope.live.Watch;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.stream.Header;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Feeds a game's world to a watch. When the game goes, it waits for one of its name to start. */
final class FollowedGame {
  private static final long POLL_NANOS = 500_000_000;

  private final String source;

  /** The world's name. Its place among the game's worlds may differ when the game comes back. */
  private final String world;

  /** The only world of a game that still has only one is the same, whatever its name. */
  private final boolean wasAlone;

  private final Feed feed = new Feed(Watch.Mode.PLAYING);

  /** A namesake that ran beside this game is another game, not this one started again. */
  private final Set<GameFile> others;

  private volatile RemoteLink link;
  private volatile boolean closed;

  private FollowedGame(String source, GameFile game, int place) {
    this.source = source;
    others = new HashSet<>(RunningGames.files());
    others.remove(game);
    link = new RemoteLink(source, game, place);
    List<String> names = link.header().worldNames();
    world = names.get(place);
    wasAlone = names.size() == 1;
  }

  static Watch start(String source, GameFile game, int world) {
    FollowedGame followed = new FollowedGame(source, game, world);
    Thread.ofPlatform().name("chunkscope-game").daemon().start(() -> followed.run(game));
    return new Watch(followed.feed, followed::close);
  }

  private void close() {
    closed = true;
    link.close();
  }

  private void run(GameFile first) {
    while (!closed) {
      List<String> can = link.header().can();
      feed.connect(link, can.contains(Header.PAUSE), can.contains(Header.VALUES));
      link.watch(Subscription.OPEN_ENDED);
      try {
        String why = link.read(feed::accept).orElse("the game has gone");
        feed.refuse(new InputException(source + ": " + why + "."));
        feed.end(why + "; waiting for it to start again");
      } catch (IOException | RuntimeException | OutOfMemoryError failure) {
        String why = "what the game sent cannot be read: " + failure.getMessage();
        feed.refuse(new InputException(source + ": " + why + ".", failure));
        feed.end(why);
        return;
      }
      do {
        LockSupport.parkNanos(POLL_NANOS);
      } while (!closed && !reconnect(first));
    }
    link.close();
  }

  private boolean reconnect(GameFile first) {
    boolean forwarded = first.pid() == 0;
    for (GameFile game : forwarded ? List.of(first) : RunningGames.files()) {
      if (forwarded || (game.name().equals(first.name()) && !others.contains(game))) {
        try {
          if (connect(game)) {
            return true;
          }
        } catch (InputException notYet) {
          // Its file is there before it answers, and after.
        }
      }
    }
    return false;
  }

  private boolean connect(GameFile game) {
    int place;
    try (RemoteLink greeting = new RemoteLink(source, game, 0)) {
      List<String> names = greeting.header().worldNames();
      place = wasAlone && names.size() == 1 ? 0 : names.indexOf(world);
    }
    if (place >= 0) {
      link = new RemoteLink(source, game, place);
    }
    return place >= 0;
  }
}
