package dev.chunkscope.ui.controls;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Wraps a view's content, and stands in for it with an explanation when there is none. */
public final class EmptyState extends StackPane {
  private final Node content;
  private final FontIcon icon = Icon.INFO.node();
  private final Label title = Parts.paragraph("", "empty-title");
  private final Label advice = Parts.paragraph("", "muted");
  private final HBox actions = Parts.row();
  private final VBox message = Parts.styled(new VBox(icon, title, advice, actions), "empty-state");

  public EmptyState(Node content) {
    this.content = content;
    setMinSize(0, 0);
    getChildren().addAll(content, message);
    showContent();
  }

  public void showContent() {
    content.setVisible(true);
    Parts.present(message, false);
  }

  /** Hides the content, and says why there is nothing and what the user can do about it. */
  public void explain(Icon newIcon, String newTitle, String newAdvice, Node... buttons) {
    if (!newTitle.equals(title.getText())) {
      actions.getChildren().setAll(buttons);
    }
    newIcon.applyTo(icon);
    title.setText(newTitle);
    advice.setText(newAdvice);
    content.setVisible(false);
    Parts.present(message, true);
  }
}
