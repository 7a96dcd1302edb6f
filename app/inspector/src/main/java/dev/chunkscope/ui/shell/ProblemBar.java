package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.UiServices;
import javafx.geometry.Orientation;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Shows a problem until the user dismisses it. It wraps: the cause is often at a message's end. */
final class ProblemBar extends HBox {
  private static final int MAX_LENGTH = 900;

  private final Label text = Parts.named(Parts.paragraph(""), "problem");
  private final Hyperlink copy = Parts.rigid(Parts.link("", this::copy));
  private String whole = "";

  ProblemBar() {
    setId("problems");
    getStyleClass().addAll("row", "strip");
    setMinHeight(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Icon.ERROR.node(),
            text,
            Parts.spacer(),
            copy,
            Parts.iconButton(Icon.CLOSE, "Dismiss", this::hide));
    hide();
  }

  void show(UiServices.Notice problem) {
    String message = problem.text();
    whole = (message + "\n" + problem.details()).strip();
    text.setText(message.length() > MAX_LENGTH ? message.substring(0, MAX_LENGTH) + "…" : message);
    copy.setText(problem.details().isEmpty() ? "Copy" : "Copy with stack trace");
    Parts.present(this, true);
  }

  void hide() {
    Parts.present(this, false);
  }

  /** Its height follows from its width, as that of its text does. */
  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  private void copy() {
    Parts.copyToClipboard(whole);
  }
}
