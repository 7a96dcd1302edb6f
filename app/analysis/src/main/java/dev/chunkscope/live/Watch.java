package dev.chunkscope.live;

import dev.chunkscope.census.Census;
import dev.chunkscope.hook.Hooks;
import dev.chunkscope.input.Progress;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One world as the window sees it, whatever kind it is. Any thread may use it. */
public final class Watch implements AutoCloseable {
  /** What a world is doing. */
  public enum Mode {
    /** It has no systems: it came from a file. */
    STILL,
    PAUSED,
    PLAYING,
    /** Its game has closed it. */
    ENDED
  }

  /** The last thing that went wrong in the world's frames. */
  public record Failure(String text, Throwable error) {}

  /**
   * The latest news of a world.
   *
   * @param censusNanos what the census took of the world's thread; 0 if it came from a file
   * @param frame the frames run, which in play may be more than the census has seen
   * @param note why it stopped, or what it waits for; often empty
   */
  public record Report(
      Census census,
      long censusNanos,
      Mode mode,
      long frame,
      String note,
      Optional<Failure> failure) {}

  private static final long PATIENCE_MILLIS = 100;

  final Mailbox mailbox = new Mailbox();
  final Timeline timeline = new Timeline(Timeline.BUDGET);

  private final CompletableFuture<Report> first = new CompletableFuture<>();
  private volatile @Nullable Report latest;
  private volatile Runnable onChange = () -> {};
  private volatile Runnable onClose = () -> {};
  private volatile Optional<Playback> playback = Optional.empty();

  private Watch() {}

  /** A world of which there is only a census. */
  public static Watch of(Census census) {
    Watch watch = new Watch();
    watch.mailbox.close();
    watch.publish(still(census, 0));
    return watch;
  }

  /** Takes a world over from the calling thread, and keeps it on a thread of its own. */
  public static Watch keep(World world) {
    Watch watch = new Watch();
    long start = System.nanoTime();
    Census census = world.census();
    watch.publish(still(census, System.nanoTime() - start));
    handOver(
        world,
        () -> {
          try (world) {
            while (!watch.mailbox.isClosed()) {
              watch.mailbox.serve(world);
              watch.mailbox.await(Long.MAX_VALUE);
            }
          }
        });
    return watch;
  }

  /** Takes a sample over from the calling thread, and runs it on its own, paused at first. */
  public static Watch host(Simulation simulation, Supplier<Simulation> restart, float timeStep) {
    Watch watch = new Watch();
    Host host = new Host(watch, simulation, restart, timeStep);
    watch.playback = Optional.of(new Playback(watch.mailbox, host::conductor, Optional.of(host)));
    handOver(simulation.world(), host::run);
    return watch;
  }

  /**
   * Watches a game, which keeps its own loop and thread.
   *
   * @param mayHold whether the game allows pausing and stepping
   */
  public static Watch attach(Simulation simulation, boolean mayHold) {
    Watch watch = new Watch();
    Conductor conductor =
        new Conductor(
            watch,
            simulation.world(),
            mayHold ? Conductor.Terms.GAME : Conductor.Terms.GAME_NEVER_HELD);
    if (mayHold) {
      watch.playback = Optional.of(new Playback(watch.mailbox, () -> conductor, Optional.empty()));
    }
    Hooks hooks = WorldAccess.hooksOf(simulation.world());
    watch.onClose = () -> hooks.remove(conductor);
    hooks.add(conductor);
    return watch;
  }

  /** Waits for the first report, which a game makes in its next frame. */
  public Report awaitReport(Progress progress) {
    await(first, progress);
    return report();
  }

  /** The latest report. There must have been one. */
  public Report report() {
    return Objects.requireNonNull(latest);
  }

  /** Sets what is called, on the world's thread, after each report. It must not block. */
  public void onChange(Runnable listener) {
    onChange = listener;
  }

  /** Whether it has, or had, systems that run. */
  public boolean runs() {
    return report().mode() != Mode.STILL;
  }

  /** The controls, unless the world does not run or its game forbids them. */
  public Optional<Playback> playback() {
    return playback.filter(_ -> hasValues());
  }

  /** See {@link Timeline#history}. */
  public History history() {
    return timeline.history();
  }

  /** Whether there is a real world behind the census, which {@link #ask} can reach. */
  public boolean hasValues() {
    return !mailbox.isClosed();
  }

  /**
   * Runs work on the world's thread, between two systems, and waits for its result.
   *
   * @throws CancellationException if the world closes first
   */
  public <T> T ask(Function<World, T> work, Progress progress) {
    return await(mailbox.ask(work), progress);
  }

  /** Lets a game run free, or frees a world that is ours. It does not wait for either. */
  @Override
  public void close() {
    onChange = () -> {};
    onClose.run();
    mailbox.close();
    first.cancel(false);
  }

  void publish(Report report) {
    latest = report;
    first.complete(report);
    onChange.run();
  }

  private static Report still(Census census, long nanos) {
    return new Report(census, nanos, Mode.STILL, census.frame(), "", Optional.empty());
  }

  private static void handOver(World world, Runnable loop) {
    Thread owner = Thread.ofPlatform().name("chunkscope-world").daemon().unstarted(loop);
    world.handOver(owner);
    owner.start();
  }

  private static <T> T await(CompletableFuture<T> answer, Progress progress) {
    try {
      while (true) {
        try {
          return answer.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          progress.report("waiting for the world's thread", 0, 0);
        }
      }
    } catch (ExecutionException failed) {
      throw failed.getCause() instanceof RuntimeException cause
          ? cause
          : new CompletionException(failed.getCause());
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      answer.cancel(false);
    }
  }
}
