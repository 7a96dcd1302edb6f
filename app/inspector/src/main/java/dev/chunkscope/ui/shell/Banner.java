package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** One line of news over the views, with the things to do about it. */
final class Banner extends HBox {
  private final FontIcon icon = Icon.INFO.node();
  private final Label text = new Label();

  Banner(String id, Node... actions) {
    setId(id);
    text.setId(id + "-text");

    getStyleClass().addAll("row", "banner");
    getChildren().addAll(icon, text, Parts.spacer());
    getChildren().addAll(actions);
  }

  /** Shows the first line of the text, and all of it in the tooltip. Empty text hides it. */
  void show(Icon newIcon, String newText) {
    Parts.present(this, !newText.isEmpty());
    newIcon.applyTo(icon);
    text.setText(newText.lines().findFirst().orElse(""));
    Tips.on(text, newText);
    Parts.toggle(this, "warn", newIcon == Icon.WARNING);
    Parts.toggle(this, "good", newIcon == Icon.HEALTHY);
  }
}
