package dev.chunkscope.inspector;

import dev.chunkscope.input.InputException;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.ui.shell.GameWindow;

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
 * leaves the game running, and the window closes when the game's own threads have ended. The game
 * may be a JavaFX application itself.
 */
public final class Inspector implements AutoCloseable {
  private final GameWindow window;

  private Inspector(Simulation game, boolean mayPause) {
    try {
      window = GameWindow.open(game.world(), mayPause);
    } catch (InputException noDisplay) {
      throw new IllegalStateException(
          "The inspector needs a display. Without one, use Probe.listen or Probe.record.",
          noDisplay);
    }
  }

  /**
   * Opens a window that can pause and step the game. A system that throws then pauses the world,
   * and the error is shown in the window and printed to standard error. Unless the user then plays
   * or steps on, the process ends with status 1 when the game does. Any thread may call this.
   *
   * @throws IllegalStateException if there is no display, JavaFX has exited, or the world is closed
   *     or has a window
   */
  public static Inspector attach(Simulation game) {
    return new Inspector(game, true);
  }

  /**
   * Opens a window that only watches, for a game that must never be held, such as a server. An
   * error in a system reaches the game as it would with no window. Any thread may call this.
   *
   * @throws IllegalStateException if there is no display, JavaFX has exited, or the world is closed
   *     or has a window
   */
  public static Inspector watch(Simulation game) {
    return new Inspector(game, false);
  }

  /**
   * Goes on with another world in the same window and on the same timeline, as after the game has
   * loaded a save. Any thread may call this.
   *
   * @throws IllegalStateException if the new world is closed or has a window
   */
  public void follow(Simulation game) {
    window.follow(game.world());
  }

  /** Closes the window, and lets the game run free from its next system on. */
  @Override
  public void close() {
    window.close();
  }
}
