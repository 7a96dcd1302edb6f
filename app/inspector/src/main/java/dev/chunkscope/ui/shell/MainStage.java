package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.Settings;
import java.util.function.BiFunction;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The window on the screen, which remembers its size. */
final class MainStage extends Stage {
  private static final double WIDTH = 1360;
  private static final double HEIGHT = 840;

  final Shell shell;

  MainStage(
      Settings settings, BiFunction<Window, Settings, FileDialogs> dialogs, Runnable onClosed) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    shell =
        new Shell(
            settings,
            dialogs.apply(this, settings),
            Math.min(screen.getWidth(), settings.number("width", WIDTH)),
            Math.min(screen.getHeight() - 32, settings.number("height", HEIGHT)));
    setScene(shell.scene);
    setMinWidth(Math.min(screen.getWidth(), 960));
    setMinHeight(Math.min(screen.getHeight(), 600));
    setMaximized(settings.flag("maximized", false));
    getIcons().add(Logo.image());
    shell.workspace.observe(
        () ->
            setTitle(
                shell.workspace.current().map(it -> it.label() + " – ").orElse("") + "Chunkscope"));
    setOnHiding(
        _ -> {
          settings.put("maximized", isMaximized());
          if (!isMaximized()) {
            settings.put("width", (int) shell.scene.getWidth());
            settings.put("height", (int) shell.scene.getHeight());
          }
        });
    setOnHidden(
        _ -> {
          shell.close();
          onClosed.run();
        });
  }
}
