package dev.chunkscope.ui.shell;

import dev.chunkscope.input.InputException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX, unless a game has, and sees to it that our windows never outlive the program. */
final class Toolkit {
  private static final String FX_THREAD = "JavaFX Application Thread";
  private static final Duration POLL = Duration.ofMillis(100);

  /** How long a game that is starting JavaFX on another thread may take to have its thread. */
  private static final int MAX_POLLS = 30;

  /** Each says whether a game was left paused on a system's error. */
  private static final Set<BooleanSupplier> UNSEEN_ERRORS = ConcurrentHashMap.newKeySet();

  private static volatile boolean ours;
  private static boolean started;
  private static @Nullable String failure;

  private Toolkit() {}

  /**
   * Makes sure that JavaFX runs.
   *
   * @throws InputException if there is no display
   * @throws IllegalStateException if JavaFX has exited, or failed to start for the game
   */
  static synchronized void start() {
    try {
      if (failure == null) {
        Platform.startup(() -> {});
        // Otherwise closing the inspector would end JavaFX, and it could never be opened again.
        Platform.setImplicitExit(false);
        ours = true;
      }
    } catch (IllegalStateException startedBefore) {
      checkRunning(startedBefore);
    } catch (RuntimeException | LinkageError noDisplay) {
      // JavaFX now counts as started, though it never will be.
      failure = String.valueOf(noDisplay.getMessage());
    }
    if (failure != null) {
      throw new InputException(
          "Cannot open a window (%s). With no display, use \"chunkscope report\" or \"chunkscope screenshot\"."
              .formatted(failure));
    }
    if (!started) {
      started = true;
      Platform.runLater(Toolkit::followTheGamesWindows);
      Thread.ofPlatform().name("chunkscope-exit").daemon(false).start(Toolkit::endWithTheProgram);
    }
  }

  /** As {@link #start}, but drawing into memory if JavaFX does not run yet. */
  static void startHeadless() {
    System.getProperties().putIfAbsent("glass.platform", "headless");
    System.getProperties().putIfAbsent("prism.order", "sw");
    start();
  }

  /** Runs work on the JavaFX thread, and waits for its result. */
  static <T> T call(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  /** Has the process end with status 1, as an uncaught error would, if this holds by then. */
  static void failAtExitIf(BooleanSupplier unseenError) {
    UNSEEN_ERRORS.add(unseenError);
  }

  static void forget(BooleanSupplier unseenError) {
    UNSEEN_ERRORS.remove(unseenError);
  }

  /** A JavaFX that has ended drops what it is asked to run, without a word. */
  private static void checkRunning(IllegalStateException startedBefore) {
    boolean exited = String.valueOf(startedBefore.getMessage()).contains("exit");
    for (int poll = 0; !exited && poll < MAX_POLLS; poll++) {
      if (threads().anyMatch(thread -> thread.getName().equals(FX_THREAD))) {
        return;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    throw new IllegalStateException(
        "The inspector cannot open: JavaFX has exited or failed to start, and cannot start twice."
            + " Use Probe.listen, and watch the game from another process.",
        startedBefore);
  }

  /** Waits until the JVM would have ended but for us, and lets it. */
  private static void endWithTheProgram() {
    try {
      for (var thread = programThread(); thread.isPresent(); thread = programThread()) {
        thread.get().join(POLL.multipliedBy(10));
      }
    } catch (InterruptedException stop) {
      return;
    }
    if (ours) {
      Platform.runLater(Toolkit::hideOurWindows);
      Platform.exit();
    }
    if (UNSEEN_ERRORS.stream().anyMatch(BooleanSupplier::getAsBoolean)) {
      System.exit(1);
    }
  }

  private static Optional<Thread> programThread() {
    return threads()
        .filter(thread -> !thread.isDaemon() && !thread.equals(Thread.currentThread()))
        .filter(thread -> !thread.getName().equals("DestroyJavaVM"))
        .filter(thread -> !ours || !thread.getName().startsWith("JavaFX"))
        .findAny();
  }

  /** Unlike asking for all stack traces, this does not stop the game's threads. */
  private static Stream<Thread> threads() {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    Thread[] all = new Thread[2 * root.activeCount() + 16];
    return Arrays.stream(all, 0, root.enumerate(all));
  }

  /** A game with windows of its own expects JavaFX to end with the last of them. */
  private static void followTheGamesWindows() {
    AtomicBoolean hadWindows = new AtomicBoolean();
    Runnable check =
        () -> {
          boolean hasWindows =
              Window.getWindows().stream()
                  .anyMatch(it -> it instanceof Stage && !(it instanceof MainStage));
          if (hasWindows && ours) {
            ours = false;
            Platform.setImplicitExit(true);
          }
          if (hadWindows.getAndSet(hasWindows) && !hasWindows && Platform.isImplicitExit()) {
            // Later, since the game may be swapping one window for another.
            Platform.runLater(
                () -> {
                  if (!hadWindows.get()) {
                    hideOurWindows();
                  }
                });
          }
        };
    Window.getWindows().subscribe(check);
    check.run();
  }

  private static void hideOurWindows() {
    List.copyOf(Window.getWindows()).stream()
        .filter(MainStage.class::isInstance)
        .forEach(Window::hide);
  }
}
