package dev.chunkscope.ui.shell;

import dev.chunkscope.input.InputException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Starts JavaFX, unless a game has, and ends it only if we started it and nobody needs it. */
final class Toolkit {
  private static volatile boolean ours;

  private Toolkit() {}

  /**
   * Makes sure that JavaFX runs.
   *
   * @throws InputException if there is no display
   */
  static synchronized void start() {
    try {
      Platform.startup(Toolkit::yieldToOtherWindows);
      // Otherwise closing the inspector would end JavaFX, and it could never be opened again.
      Platform.setImplicitExit(false);
      ours = true;
    } catch (IllegalStateException alreadyRunning) {
      // It is the game's, or ours from an earlier window.
    } catch (RuntimeException | UnsatisfiedLinkError noDisplay) {
      throw new InputException(
          "Cannot open a window (%s). With no display, use \"chunkscope report\" or \"chunkscope screenshot\"."
              .formatted(noDisplay.getMessage()),
          noDisplay);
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

  /** Lets the JVM end, as JavaFX's thread otherwise prevents, once this thread has ended. */
  static void endAfter(Thread user) {
    Thread.ofVirtual()
        .start(
            () -> {
              try {
                user.join();
                Platform.runLater(Toolkit::endIfUnused);
              } catch (InterruptedException stop) {
                Thread.currentThread().interrupt();
              }
            });
  }

  private static void endIfUnused() {
    if (ours && Window.getWindows().isEmpty()) {
      Platform.exit();
    }
  }

  /** A game that opens its own windows after attaching expects JavaFX to end with the last. */
  private static void yieldToOtherWindows() {
    Window.getWindows()
        .subscribe(
            () -> {
              if (ours
                  && Window.getWindows().stream()
                      .anyMatch(it -> it instanceof Stage && !(it instanceof MainStage))) {
                ours = false;
                Platform.setImplicitExit(true);
              }
            });
  }
}
