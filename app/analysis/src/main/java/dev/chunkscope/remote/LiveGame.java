package dev.chunkscope.remote;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.live.Feed;
import dev.chunkscope.live.Watch;
import dev.chunkscope.live.Worlds;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.stream.Header;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** A game in another process, and what the window and the commands do with one. */
public final class LiveGame {
  /** A command times this many frames unless it is told, but for no longer than a second. */
  private static final int DEFAULT_FRAMES = 60;

  private static final long DEFAULT_NANOS = 1_000_000_000;

  /**
   * What a recording holds.
   *
   * @param endedEarly the game's reason, if it ended the stream before it was asked to
   */
  public record Recorded(long frames, Optional<String> endedEarly) {}

  private final String source;
  private final OpenOptions options;
  private final GameFile game;
  private final Header header;
  private final List<Integer> worlds;

  /**
   * Finds the game that a {@code live:} source names.
   *
   * @throws InputException if none answers
   */
  public LiveGame(String source, OpenOptions options) {
    this.source = source;
    this.options = options;
    game = RunningGames.find(source, options.token());
    try (RemoteLink link = new RemoteLink(source, game, 0)) {
      header = link.header();
    }
    worlds = Worlds.chosen(source, header, options);
  }

  /** A watch on each world, which outlives the game and finds it again. */
  public List<Watch> watches() {
    return worlds.stream().map(world -> FollowedGame.start(source, game, world)).toList();
  }

  /** Watches each world for a few frames, and gives its census with their profile. */
  public List<Census> censuses(Progress progress) {
    return worlds.stream().map(world -> census(world, progress)).toList();
  }

  /** Has the game send a snapshot, and writes it here. Returns the world's name. */
  public String saveSnapshot(Path file, Progress progress) {
    if (!header.can().contains(Header.VALUES)) {
      throw new InputException(
          source
              + ": this game sends no entity values, so it can be saved only as a capture. End the name in .json.");
    }
    long deadline = System.nanoTime() + ShortStream.PATIENCE.toNanos();
    try (Watch watch = FollowedGame.start(source, game, worlds.getFirst())) {
      Census census =
          watch
              .awaitReport(
                  (step, done, total) -> {
                    progress.report(step, done, total);
                    if (System.nanoTime() - deadline > 0) {
                      throw new InputException(source + ": " + ShortStream.SILENT + ".");
                    }
                  })
              .census();
      watch.saveSnapshot(file, progress);
      return census.name();
    } catch (CancellationException gone) {
      throw new InputException(source + ": the game has gone.", gone);
    }
  }

  /**
   * Records each world to one file, until the game ends the stream or there is enough.
   *
   * @throws InputException if the game dies or the disk fills. The file then holds what came before
   */
  public Recorded record(
      Path file, Subscription wanted, BooleanSupplier enough, Progress progress) {
    try (GameRecorder recorder = new GameRecorder(source, game, worlds)) {
      return recorder.record(file, wanted, enough, progress);
    } catch (IOException e) {
      throw FileProblems.writing(file, e);
    }
  }

  private Census census(int world, Progress progress) {
    boolean told = options.frames() > 0;
    long deadline = System.nanoTime() + DEFAULT_NANOS;
    Subscription wanted = Subscription.framesOnly(told ? options.frames() : DEFAULT_FRAMES);
    Feed feed = new Feed(Watch.Mode.PLAYING);
    RemoteLink link = new RemoteLink(source, game, world);
    try (Watch watch = new Watch(feed, link::close)) {
      ShortStream stream = new ShortStream(source, link, wanted, feed::accept);
      if (stream
          .await(() -> told ? stream.isSilent() : System.nanoTime() - deadline > 0, progress)
          .isEmpty()) {
        throw new InputException(source + ": " + stream.whyCut() + ".");
      }
      feed.end("");
      feed.refuse(new InputException(source + ": the game has closed its world."));
      return watch.history().withProfile(watch.awaitReport(progress).census(), Long.MAX_VALUE);
    } catch (IOException e) {
      throw new InputException(source + ": " + e.getMessage() + ".", e);
    }
  }
}
