package dev.chunkscope.ui.shell;

import dev.chunkscope.input.InputException;
import dev.chunkscope.live.LocalGame;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.world.World;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;

/** A window on a game in this process. Closing it, or the world in it, lets the game run free. */
public final class GameWindow {
  /** The windows that are open, or opening. */
  private static final Set<GameWindow> OPEN = new HashSet<>();

  private final LocalGame game;
  private final BooleanSupplier unseenError;
  private final CompletableFuture<MainStage> stage;
  private World world;

  private GameWindow(World world, boolean mayPause) {
    this.world = world;
    game = LocalGame.attach(world, mayPause);
    unseenError = () -> game.link().heldError().isPresent();
    Toolkit.failAtExitIf(unseenError);
    Thread user = Thread.currentThread();
    ThreadGroup group = user.getThreadGroup();
    stage =
        CompletableFuture.supplyAsync(Settings::ofUser)
            .thenApplyAsync(this::show, Platform::runLater)
            .whenComplete(
                (_, failure) -> {
                  if (failure != null) {
                    release();
                    group.uncaughtException(Thread.currentThread(), failure);
                  }
                });
  }

  /**
   * Opens one, and returns before it is up.
   *
   * @throws InputException if there is no display
   * @throws IllegalStateException if JavaFX has ended, or the world is closed or has a window
   */
  public static GameWindow open(World world, boolean mayPause) {
    Toolkit.start();
    synchronized (OPEN) {
      checkHasNone(world);
      GameWindow window = new GameWindow(world, mayPause);
      OPEN.add(window);
      return window;
    }
  }

  /** Shows another world in place of this one, on the same timeline. */
  public void follow(World next) {
    synchronized (OPEN) {
      if (!next.equals(world)) {
        checkHasNone(next);
        game.link().follow(next);
        world = next;
      }
    }
  }

  /** Any thread may call this. */
  public void close() {
    release();
    var _ = stage.thenAcceptAsync(MainStage::hide, Platform::runLater);
  }

  private static void checkHasNone(World world) {
    if (OPEN.stream().anyMatch(it -> it.world.equals(world) && !it.game.link().isClosed())) {
      throw new IllegalStateException(
          "World \"%s\" has an inspector already. Close that one first.".formatted(world.name()));
    }
  }

  private MainStage show(Settings settings) {
    MainStage window = new MainStage(settings, SystemDialogs::new, this::release);
    window.shell.opener.attach(game.watch());
    window.show();
    return window;
  }

  private void release() {
    game.watch().close();
    if (!unseenError.getAsBoolean()) {
      Toolkit.forget(unseenError);
    }
    synchronized (OPEN) {
      OPEN.remove(this);
    }
  }
}
