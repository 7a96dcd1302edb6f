package dev.chunkscope.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.chunkscope.ui.state.Settings;
import java.net.URL;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.Scene;

/** Light or dark. It is set on the scene alone, so a game that uses JavaFX keeps its own look. */
enum Theme {
  SYSTEM("Follow the system"),
  LIGHT("Light"),
  DARK("Dark");

  final String title;

  Theme(String title) {
    this.title = title;
  }

  static Theme rememberedIn(Settings settings) {
    String name = settings.text("theme", "");
    return Stream.of(values()).filter(it -> it.name().equals(name)).findFirst().orElse(SYSTEM);
  }

  void applyTo(Scene scene) {
    boolean dark =
        this == SYSTEM
            ? Platform.getPreferences().getColorScheme() == ColorScheme.DARK
            : this == DARK;
    scene.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    scene
        .getStylesheets()
        .setAll(
            Stream.of(dark ? "dark" : "light", "controlsfx", "controls", "window", "entities")
                .map(name -> Objects.requireNonNull(Theme.class.getResource(name + ".css")))
                .map(URL::toExternalForm)
                .toList());
  }
}
