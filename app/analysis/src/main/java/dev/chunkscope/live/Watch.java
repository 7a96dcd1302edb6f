package dev.chunkscope.live;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.file.AtomicFile;
import dev.chunkscope.input.FileProblems;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Question;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** One world as the window sees it, whatever kind it is. Any thread may use it. */
public final class Watch implements AutoCloseable {
  /** What a world is doing. */
  public enum Mode {
    /** It has no systems: it came from a file. */
    STILL,
    PAUSED,
    PLAYING,
    /** Its game has closed it or has gone, or it is a recording. */
    ENDED
  }

  /**
   * The latest news of a world.
   *
   * @param censusNanos what the census took of the world's thread; 0 if it came from a file
   * @param frame the frames run, which in play may be more than the census has seen
   * @param note why it stopped, or what it waits for; often empty
   * @param failure the last thing that went wrong in the world's frames
   */
  public record Report(
      Census census,
      long censusNanos,
      Mode mode,
      long frame,
      String note,
      Optional<Message.Failure> failure) {}

  private static final long PATIENCE_MILLIS = 100;

  /** The findings of a running world give the times of this many frames. */
  private static final long PROFILED_FRAMES = 600;

  private final Feed feed;
  private final Runnable onClose;
  private final boolean recording;

  /** Shows what a feed is told. */
  public Watch(Feed feed, Runnable onClose) {
    this(feed, onClose, false);
  }

  /** Shows what a feed is told from a recording. */
  public static Watch ofRecording(Feed feed, Runnable onClose) {
    return new Watch(feed, onClose, true);
  }

  private Watch(Feed feed, Runnable onClose, boolean recording) {
    this.feed = feed;
    this.recording = recording;
    this.onClose = onClose;
  }

  /** A world of which there is only a census. */
  public static Watch of(Census census) {
    Feed feed = new Feed(Mode.STILL);
    feed.showStill(census, 0);
    return new Watch(feed, () -> {});
  }

  /** Takes a world over from the calling thread, and keeps it on a thread of its own. */
  public static Watch keep(World world) {
    Feed feed = new Feed(Mode.STILL);
    long start = System.nanoTime();
    Census census = WorldAccess.censusWithValues(world);
    feed.showStill(census, System.nanoTime() - start);
    LocalLink link = new LocalLink(world, Terms.SAMPLE, Subscription.OPEN_ENDED, feed);
    feed.values = Optional.of(link);
    handOver(
        world,
        () -> {
          try (world) {
            while (!link.isClosed()) {
              link.serve();
              link.await(Long.MAX_VALUE);
            }
          }
        });
    return new Watch(feed, link::close);
  }

  /** Takes a sample over from the calling thread, and runs it on its own, paused at first. */
  public static Watch host(Simulation simulation, Supplier<Simulation> restart, float timeStep) {
    Feed feed = new Feed(Mode.PAUSED);
    SampleLoop loop = new SampleLoop(feed, simulation, restart, timeStep);
    feed.values = Optional.of(loop.link);
    feed.playback = Optional.of(new Playback(loop.link, feed, Optional.of(loop)));
    handOver(simulation.world(), loop::run);
    return new Watch(feed, loop.link::close);
  }

  /** Waits for the first report, which a game makes in its next frame. */
  public Report awaitReport(Progress progress) {
    await(feed.first, () -> feed.untilFirst.accept(progress));
    return report();
  }

  /** The latest report. There must have been one. */
  public Report report() {
    return Objects.requireNonNull(feed.latest);
  }

  /** Sets what is called after each report, perhaps on the world's thread. It must not block. */
  public void onChange(Runnable listener) {
    feed.onChange = listener;
  }

  /** Whether it has, or had, systems that run. */
  public boolean runs() {
    return report().mode() != Mode.STILL;
  }

  /** The controls, unless the world does not run or its game has none. */
  public Optional<Playback> playback() {
    return feed.playback.filter(_ -> !hasEnded());
  }

  /** See {@link Timeline#history}. */
  public History history() {
    return feed.timeline.history();
  }

  /** The census that the user asked to open at, if it is not the newest. */
  public Optional<Census> openAt() {
    return feed.openAt.filter(census -> census.frame() != report().census().frame());
  }

  /** Whether it replays a recording. */
  public boolean isRecording() {
    return recording;
  }

  /** One of this world's censuses, with what the timeline adds for the diagnosis. */
  public Census explain(Census census, History history) {
    if (!runs()) {
      return census;
    }
    return recording
        ? CensusBuilder.copy(history.withProfile(census, Long.MAX_VALUE))
            .history(History.growthUpTo(census, history.censuses()))
            .build()
        : history.withProfile(census, PROFILED_FRAMES);
  }

  /** Whether there is a real world behind the census, which {@link #ask} can reach. */
  public boolean hasValues() {
    return feed.values.isPresent() && !hasEnded();
  }

  /**
   * Asks the world, which answers between two systems, and waits.
   *
   * @throws CancellationException if the world closes first
   */
  public <T> T ask(Question<T> question, Progress progress) {
    return await(
        feed.values.orElseThrow(CancellationException::new).ask(question),
        () -> Feed.waiting(progress));
  }

  /** Saves the world as a snapshot. The world's own process never learns the path. */
  public void saveSnapshot(Path file, Progress progress) {
    Path snapshot = ask(new Question.Save(), progress);
    try {
      AtomicFile.write(file, channel -> Files.copy(snapshot, Channels.newOutputStream(channel)));
    } catch (IOException e) {
      throw FileProblems.writing(file, e);
    } finally {
      Question.discard(snapshot);
    }
  }

  /** Lets a game run free, or frees a world that is ours. It does not wait for either. */
  @Override
  public void close() {
    feed.onChange = () -> {};
    feed.values = Optional.empty();
    feed.playback = Optional.empty();
    onClose.run();
    feed.first.cancel(false);
  }

  private boolean hasEnded() {
    Report now = feed.latest;
    return now != null && now.mode() == Mode.ENDED;
  }

  private static void handOver(World world, Runnable loop) {
    Thread owner = Thread.ofPlatform().name("chunkscope-world").daemon().unstarted(loop);
    world.handOver(owner);
    owner.start();
  }

  private static <T> T await(CompletableFuture<T> answer, Runnable meanwhile) {
    try {
      while (true) {
        try {
          return answer.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          meanwhile.run();
        }
      }
    } catch (ExecutionException failed) {
      throw switch (failed.getCause()) {
        case RuntimeException cause -> cause;
        case IOException cause ->
            new InputException("The world could not answer: " + cause.getMessage(), cause);
        case null, default -> new CompletionException(failed.getCause());
      };
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      answer.cancel(false);
    }
  }
}
