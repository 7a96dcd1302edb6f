package dev.chunkscope.recording;

import dev.chunkscope.input.InputException;
import dev.chunkscope.link.Message;
import dev.chunkscope.live.Feed;
import dev.chunkscope.live.FrameNumbers;
import dev.chunkscope.live.Watch;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;

/** Feeds one world of a recording to a watch, on a thread of its own, and then what is added. */
final class Replay {
  /** The timeline keeps no more censuses than this, so no more are parsed of what is there. */
  private static final int MAX_PARSED = 400;

  private static final int MAX_HELD_BACK = 4_096;
  private static final long POLL_NANOS = 400_000_000;

  private final Path file;
  private final int world;

  /** The frame to open at, whose census the timeline may not keep. */
  private final OptionalLong at;

  private final Feed feed = new Feed(Watch.Mode.ENDED);
  private volatile boolean closed;
  private boolean hasNews;
  private final FrameNumbers numbers = new FrameNumbers();
  private Optional<Message.CensusTaken> wanted = Optional.empty();

  /** The newest census, if it has not been parsed, and all that followed it. */
  private final List<Message> heldBack = new ArrayList<>();

  private Replay(Path file, int world, OptionalLong at) {
    this.file = file;
    this.world = world;
    this.at = at;
  }

  static Watch start(Path file, int world, OptionalLong at) {
    Replay replay = new Replay(file, world, at);
    Thread.ofPlatform().name("chunkscope-recording").daemon().start(replay::run);
    return Watch.ofRecording(replay.feed, () -> replay.closed = true);
  }

  private void run() {
    try (RecordingFile in = new RecordingFile(file, this::waitForMore)) {
      long gap = in.size() / MAX_PARSED;
      long due = 0;
      for (var told = in.next(); told.isPresent() && !closed; told = in.next()) {
        if (told.get().world() != world || told.get().message() instanceof Message.State) {
          continue;
        }
        Message message = numbers.inOrder(told.get().message());
        if (message instanceof Message.CensusTaken taken) {
          if (!taken.midFrame() && taken.frame() <= at.orElse(-1)) {
            wanted = Optional.of(taken);
          }
          heldBack.removeIf(Message.CensusTaken.class::isInstance);
          release();
        }
        heldBack.add(message);
        boolean skippable = heldBack.getFirst() instanceof Message.CensusTaken;
        if (!skippable || in.position() >= due || heldBack.size() > MAX_HELD_BACK) {
          due += skippable ? gap : 0;
          release();
        }
        hasNews = true;
        feed.reading(in.position(), in.size());
      }
      show("end of the recording");
    } catch (RuntimeException | OutOfMemoryError failure) {
      feed.refuse(
          failure instanceof RuntimeException known ? known : new CompletionException(failure));
      feed.end("the rest cannot be read: " + failure.getMessage());
    }
  }

  private void release() {
    heldBack.forEach(feed);
    heldBack.clear();
  }

  private boolean waitForMore() {
    if (hasNews || !feed.hasReported()) {
      hasNews = false;
      show("the recording is cut off here, or still growing");
    }
    LockSupport.parkNanos(POLL_NANOS);
    return !closed;
  }

  private void show(String note) {
    release();
    if (at.isPresent() && !feed.hasReported()) {
      wanted.ifPresentOrElse(
          taken -> feed.openAt(taken.census().get()),
          () ->
              feed.refuse(
                  new InputException(
                      file
                          + ": has no census at or before frame "
                          + Units.count(at.getAsLong())
                          + ".")));
    }
    feed.end(note);
    feed.refuse(new InputException(file + ": the recording ends before its first census."));
  }
}
