package dev.chunkscope.probe;

import dev.chunkscope.system.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * Opens a running game to Chunkscope, with no JavaFX in the game's process:
 *
 * {@snippet :
 * try (Probe probe = Probe.listen(game)) {
 *   while (running) game.update(dt);
 * }
 * }
 *
 * <p>The world is read only from inside {@link Simulation#update}, between two systems. That call
 * never waits for a socket or a recording, and nothing that goes wrong in watching is thrown into
 * it. While a client has paused the world, it returns at once. A system that throws reaches the
 * game as it does with no probe.
 */
public final class Probe implements AutoCloseable {
  private final Outlet outlet;

  private Probe(Outlet outlet) {
    this.outlet = outlet;
  }

  /**
   * Lets this user attach to the game as {@code live:NAME}, where NAME is its world's. It listens
   * on loopback only. A client must give a random token, from a file that only this user can read.
   * Any thread may call this.
   *
   * @throws UncheckedIOException if it cannot listen, or cannot write that file
   * @throws IllegalStateException if the world is closed
   */
  public static Probe listen(Simulation game) {
    try {
      return new Probe(Listener.start(game.world()));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The probe cannot listen. Set CHUNKSCOPE_RUNNING to a folder that the game can write.",
          e);
    }
  }

  /**
   * Records every frame, and a census every 120, to a file such as {@code match.recording}, which
   * it replaces. If the disk fills, the recording ends there with a warning in the log, and the
   * game runs on. Any thread may call this.
   *
   * @throws UncheckedIOException if the file cannot be made
   * @throws IllegalStateException if the world is closed
   */
  public static Probe record(Simulation game, Path file) {
    try {
      return new Probe(new Recorder(game.world(), file));
    } catch (IOException e) {
      throw new UncheckedIOException("The probe cannot record to " + file + ".", e);
    }
  }

  /**
   * Goes on with another world, as after the game has loaded a save. Clients stay attached and keep
   * their timelines, and a recording goes on in the same file. Any thread may call this.
   *
   * @throws IllegalStateException if the new world is closed
   */
  public void follow(Simulation game) {
    outlet.follow(game.world());
  }

  /**
   * Stops listening or recording, and lets a paused game run on. Called on the world's thread, it
   * adds a last census. It waits up to five seconds for the rest of a recording to be written, and
   * up to one for clients.
   */
  @Override
  public void close() {
    outlet.close();
  }
}
