package dev.chunkscope.ui.controls;

import dev.chunkscope.ui.state.UiServices;
import javafx.geometry.Orientation;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.MasterDetailPane;
import org.controlsfx.control.PopOver;

/** Divides a view into parts, and remembers where the user put the divider. */
public final class Panes {
  /** The offset at which a card stands just clear of the node that it is shown on. */
  public static final double BELOW = -4;

  private static final double DETAIL_WIDTH = 384;

  private Panes() {}

  /** A pane of detail on the right, which keeps its width when the window's changes. */
  public static Node withDetail(UiServices services, String id, Region master, Node detail) {
    StackPane side = new StackPane(detail);
    side.setMinWidth(300);
    master.setMinSize(200, 0);
    MasterDetailPane pane = new MasterDetailPane(Side.RIGHT, master, side, true);
    pane.setAnimated(false);
    SplitPane.setResizableWithParent(side, false);
    String key = id + ".detail";
    pane.widthProperty()
        .addListener(
            (_, _, width) ->
                pane.setDividerPosition(
                    1 - services.settings().number(key, DETAIL_WIDTH) / width.doubleValue()));
    pane.addEventFilter(
        MouseEvent.MOUSE_RELEASED, _ -> services.settings().put(key, (int) side.getWidth() + 3));
    return pane;
  }

  /** Two parts, of which the first takes this share at first. */
  public static SplitPane split(Orientation direction, double share, Region first, Region second) {
    first.setMinSize(0, 0);
    second.setMinSize(0, 0);
    SplitPane pane = new SplitPane(first, second);
    pane.setOrientation(direction);
    pane.setDividerPositions(share);
    return pane;
  }

  /** A card that floats under the node on which it is shown, until the user clicks elsewhere. */
  public static PopOver popOver(VBox content) {
    return popOver(content, PopOver.ArrowLocation.TOP_LEFT);
  }

  public static PopOver popOver(VBox content, PopOver.ArrowLocation arrow) {
    PopOver popOver = new PopOver(Parts.styled(content, "form"));
    popOver.setArrowLocation(arrow);
    popOver.setArrowSize(0);
    popOver.setArrowIndent(0);
    popOver.setCornerRadius(0);
    popOver.setDetachable(false);
    popOver.setAnimated(false);

    return popOver;
  }
}
