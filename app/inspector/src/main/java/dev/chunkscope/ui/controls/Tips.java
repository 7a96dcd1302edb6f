package dev.chunkscope.ui.controls;

import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The window's tooltips: one label over everything, which shows the help of the node under the
 * pointer, or a chart's figures there. JavaFX's own tooltips each set up a scene with the theme's
 * style sheets when first pointed at, which holds the JavaFX thread for tens of milliseconds.
 */
public final class Tips extends Pane {
  private static final double WIDEST = 420;
  private static final double OFFSET = 14;

  private final Label tip = Parts.named(Parts.paragraph(""), "tip");
  private final PauseTransition delay = new PauseTransition(Duration.millis(400));
  private @Nullable MouseEvent pointer;

  /** Makes the layer for a node. It belongs on top of that node, and at the same size. */
  public Tips(Node served) {
    setMouseTransparent(true);
    setMinSize(0, 0);
    tip.setManaged(false);
    tip.setVisible(false);
    getChildren().add(tip);
    delay.setOnFinished(_ -> show());
    served.addEventFilter(MouseEvent.MOUSE_MOVED, this::point);
    served.addEventHandler(MouseEvent.MOUSE_EXITED, _ -> hide());
    served.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> hide());
    served.addEventFilter(ScrollEvent.SCROLL, _ -> hide());
    served.addEventFilter(KeyEvent.KEY_PRESSED, _ -> hide());
  }

  /** Sets a node's tooltip, which is also its help for screen readers. Empty text is none. */
  public static <N extends Node> N on(N node, String text) {
    node.setAccessibleHelp(text);
    return node;
  }

  private void point(MouseEvent move) {
    boolean same = tip.isVisible() && tip.getText().equals(textAt(move));
    hide();
    pointer = move;
    if (same || move.getTarget() instanceof Drawing || move.getTarget() instanceof Canvas) {
      show();
    } else {
      delay.playFromStart();
    }
  }

  private void show() {
    String text = pointer == null ? "" : textAt(pointer);
    tip.setVisible(!text.isEmpty());
    if (pointer == null || text.isEmpty()) {
      return;
    }
    tip.setText(text);
    double width = Math.min(WIDEST, Math.ceil(tip.prefWidth(-1)));
    double height = tip.prefHeight(width);
    double below = pointer.getSceneY() + OFFSET;
    tip.resizeRelocate(
        Math.min(pointer.getSceneX() + OFFSET, getWidth() - width - 4),
        below + height < getHeight() ? below : Math.max(0, below - 2 * OFFSET - height),
        width,
        height);
    // The figures change under a pointer that rests, while a world plays.
    delay.playFromStart();
  }

  private void hide() {
    pointer = null;
    delay.stop();
    tip.setVisible(false);
  }

  private static String textAt(MouseEvent pointer) {
    for (Node at = pointer.getPickResult().getIntersectedNode(); at != null; at = at.getParent()) {
      if (at instanceof Drawing drawing) {
        Point2D local = drawing.sceneToLocal(pointer.getSceneX(), pointer.getSceneY());
        return drawing.describe(local.getX(), local.getY());
      } else if (at.getAccessibleHelp() != null && !at.getAccessibleHelp().isEmpty()) {
        return at.getAccessibleHelp();
      }
    }
    return "";
  }
}
