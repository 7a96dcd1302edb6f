package dev.chunkscope.remote;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.StreamWriter;
import dev.chunkscope.text.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Joins the streams of some of a game's worlds, one connection each, into one recording. */
final class GameRecorder implements AutoCloseable {
  private static final long FLUSH_NANOS = 250_000_000;

  private final String source;
  private final GameFile game;
  private final List<Integer> worlds;
  private final List<RemoteLink> links = new ArrayList<>();
  private final List<ShortStream> streams = new ArrayList<>();
  private long flushDue = System.nanoTime();
  private boolean stopped;

  GameRecorder(String source, GameFile game, List<Integer> worlds) {
    this.source = source;
    this.game = game;
    this.worlds = worlds;
  }

  LiveGame.Recorded record(
      Path file, Subscription wanted, BooleanSupplier enough, Progress progress)
      throws IOException {
    worlds.forEach(world -> links.add(new RemoteLink(source, game, world)));
    try (StreamWriter out = StreamWriter.toFile(file)) {
      out.write(header());
      String reason;
      try {
        for (RemoteLink link : links) {
          int place = streams.size();
          streams.add(new ShortStream(source, link, wanted, it -> write(out, place, it)));
        }
        reason = awaitAll(file, enough, progress);
      } finally {
        stopWriting();
      }
      out.write(new Message.End(reason));
      return new LiveGame.Recorded(
          frames(), Optional.of(reason).filter(_ -> !isFull() && !enough.getAsBoolean()));
    }
  }

  @Override
  public void close() {
    links.forEach(RemoteLink::close);
  }

  private Header header() {
    Header all = links.getFirst().header();
    List<Header.WorldEntry> recorded = worlds.stream().map(all.worlds()::get).toList();
    return new Header(all.name(), all.engine(), all.pid(), recorded, List.of());
  }

  private String awaitAll(Path file, BooleanSupplier enough, Progress progress) throws IOException {
    String reason = "";
    for (ShortStream stream : streams) {
      // A world that the game has closed would never have its frames.
      reason =
          stream
              .await(() -> enough.getAsBoolean() || (stream.worldHasEnded() && isFull()), progress)
              .orElseThrow(
                  () ->
                      new InputException(
                          "%s: %s. %s holds the %s before that."
                              .formatted(
                                  source, stream.whyCut(), file, Units.count(frames(), "frame"))));
    }
    return reason;
  }

  private boolean isFull() {
    return streams.stream().anyMatch(ShortStream::isFull);
  }

  private long frames() {
    return streams.stream().mapToLong(ShortStream::frames).max().orElse(0);
  }

  /** Flushes after each census, and a few times a second, so that the file can be followed. */
  private synchronized void write(StreamWriter out, int world, Message message) throws IOException {
    if (!stopped) {
      out.write(world, message);
      if (message instanceof Message.CensusTaken || System.nanoTime() - flushDue >= 0) {
        out.flush();
        flushDue = System.nanoTime() + FLUSH_NANOS;
      }
    }
  }

  /** When one stream fails, the others may still be read while the file is closed. */
  private synchronized void stopWriting() {
    stopped = true;
  }
}
