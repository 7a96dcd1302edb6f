package dev.chunkscope.inspector;

import dev.chunkscope.input.InputException;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.ui.shell.Windows;

/**
 * A window on a running game's world. The game keeps its own loop and thread:
 *
 * {@snippet :
 * Simulation game = new Simulation(world).add(new Movement());
 * Inspector.attach(game);
 * while (running) game.update(dt);
 * }
 *
 * <p>The window reads the world only from inside {@link Simulation#update}, between two systems,
 * and never blocks it: while the world is paused, that call returns at once. Closing the window
 * leaves the game running. The game may be a JavaFX application itself.
 */
public final class Inspector implements AutoCloseable {
  private final Runnable closeWindow;

  private Inspector(Simulation game, boolean mayHold) {
    try {
      closeWindow = Windows.attach(game, mayHold);
    } catch (InputException noDisplay) {
      throw new IllegalStateException(
          "The inspector needs a display. Without one, have the game call Snapshots.save.",
          noDisplay.getCause());
    }
  }

  /**
   * Opens a window that can pause and step the game. A system that throws then pauses the world,
   * and the window shows the error. Any thread may call this.
   *
   * @throws IllegalStateException if there is no display, or the world is closed or has a window
   */
  public static Inspector attach(Simulation game) {
    return new Inspector(game, true);
  }

  /**
   * Opens a window that only watches, for a game that must never be held, such as a server. An
   * error in a system reaches the game as it would with no window. Any thread may call this.
   *
   * @throws IllegalStateException if there is no display, or the world is closed or has a window
   */
  public static Inspector watch(Simulation game) {
    return new Inspector(game, false);
  }

  /** Closes the window, and lets the game run free from its next system on. */
  @Override
  public void close() {
    closeWindow.run();
  }
}
