package dev.chunkscope.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.live.Arena;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each game runs in a JVM of its own, which must end by itself when the game does. */
class InspectorTest {
  private @TempDir Path folder;

  @Test
  void aGameWithItsOwnLoopIsPausedByTheWindowAndOutlivesIt() throws Exception {
    assertThat(outputOf(PlainGame.class))
        .containsSubsequence("paused", "running again", "attached again");
  }

  @Test
  void aJavaFxGameKeepsItsLookAndItsWindow() throws Exception {
    assertThat(outputOf(JavaFxGame.class))
        .containsSubsequence("paused", "running again", "look: null, showing: true");
  }

  @Test
  void theWindowDoesNotKeepTheProcessAliveAndAnErrorThatPausedTheGameIsNotLost() throws Exception {
    assertThat(outputOf(BrokenGame.class, 1))
        .containsSubsequence(
            "Mover threw in frame 2. The inspector has paused the game.",
            "java.lang.ArithmeticException: out of fuel",
            "main returns");
  }

  @Test
  void attachingIsRefusedEachTimeThatJavaFxCannotRun() throws Exception {
    assertThat(outputOf(GameWithoutDisplay.class))
        .filteredOn(line -> line.startsWith("refused: The inspector needs a display"))
        .hasSize(2);
    assertThat(outputOf(GameAfterJavaFx.class))
        .anyMatch(line -> line.contains("JavaFX has exited"));
  }

  public static final class BrokenGame {
    public static void main(String[] arguments) {
      Arena arena = new Arena();
      Inspector.attach(arena.game);
      arena.update(1);
      arena.broken = true;
      PlainGame.runUntilTheWindowIsUp(arena);
      System.out.println("main returns");
    }
  }

  public static final class GameWithoutDisplay {
    public static void main(String[] arguments) {
      System.setProperty("prism.order", "none");
      tryToAttach();
      tryToAttach();
    }
  }

  public static final class GameAfterJavaFx {
    public static void main(String[] arguments) {
      Platform.startup(() -> {});
      Platform.exit();
      tryToAttach();
    }
  }

  private static void tryToAttach() {
    try (Arena arena = new Arena()) {
      Inspector.attach(arena.game);
    } catch (IllegalStateException refused) {
      System.out.println("refused: " + refused.getMessage());
    }
  }

  private List<String> outputOf(Class<?> game) throws Exception {
    return outputOf(game, 0);
  }

  private List<String> outputOf(Class<?> game, int status) throws Exception {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Dglass.platform=headless",
                "-Dprism.order=sw",
                "-Djava.util.prefs.userRoot=" + folder,
                "-Dchunkscope.running=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                game.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as(() -> read(log).toString()).isTrue();
      assertThat(process.exitValue()).as(() -> read(log).toString()).isEqualTo(status);
      return read(log);
    } finally {
      process.destroyForcibly();
    }
  }

  private static List<String> read(Path log) {
    try {
      return Files.readAllLines(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The inspector's window, once it shows the game. For the JavaFX thread. */
  private static Optional<Window> inspector() {
    return Window.getWindows().stream()
        .filter(
            it -> it instanceof Stage stage && String.valueOf(stage.getTitle()).startsWith("Arena"))
        .findFirst();
  }

  private static void pressPause() {
    ((Button) inspector().orElseThrow().getScene().lookup("#play")).fire();
  }

  public static final class PlainGame {
    public static void main(String[] arguments) {
      try (Arena arena = new Arena()) {
        Inspector.attach(arena.game);
        runUntilTheWindowIsUp(arena);
        Platform.runLater(InspectorTest::pressPause);
        runWhile(arena, true);
        System.out.println("paused");

        Platform.runLater(() -> inspector().orElseThrow().hide());
        runWhile(arena, false);
        System.out.println("running again");

        try (Inspector _ = Inspector.watch(arena.game)) {
          runUntilTheWindowIsUp(arena);
          System.out.println("attached again");
        }
      }
    }

    private static void runUntilTheWindowIsUp(Arena arena) {
      do {
        arena.update(1);
        LockSupport.parkNanos(50_000_000);
      } while (CompletableFuture.supplyAsync(InspectorTest::inspector, Platform::runLater)
          .join()
          .isEmpty());
    }

    private static void runWhile(Arena arena, boolean framesRun) {
      while (arena.game.update(0.1f) == framesRun) {
        LockSupport.parkNanos(20_000_000);
      }
    }
  }

  public static final class JavaFxGame {
    public static void main(String[] arguments) {
      Application.launch(App.class);
    }
  }

  /** Its loop runs on the JavaFX thread, so a pause that blocked would freeze both windows. */
  public static final class App extends Application {
    @Override
    public void start(Stage stage) {
      Arena arena = new Arena();
      stage.setScene(new Scene(new Pane(), 100, 100));
      stage.show();
      Inspector.attach(arena.game);
      new AnimationTimer() {
        private int scene;

        @Override
        public void handle(long now) {
          boolean ran = arena.game.update(0.1f);
          if (scene == 0 && inspector().isPresent()) {
            pressPause();
            scene++;
          } else if (scene == 1 && !ran) {
            System.out.println("paused");
            inspector().orElseThrow().hide();
            scene++;
          } else if (scene == 2 && ran) {
            System.out.println("running again");
            System.out.println(
                "look: " + getUserAgentStylesheet() + ", showing: " + stage.isShowing());
            stop();
            stage.close();
          }
        }
      }.start();
    }
  }
}
