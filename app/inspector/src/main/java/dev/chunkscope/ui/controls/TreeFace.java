package dev.chunkscope.ui.controls;

import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;

/** The first cell of a row that may have rows under it: an arrow, a name and a remark. */
public final class TreeFace extends HBox {
  private static final double INDENT = 14;

  private final FontIcon arrow = Parts.styled(Icon.EXPANDED.node(), "muted");
  private final StackPane handle = Parts.styled(new StackPane(arrow), DataTable.HANDLE);
  private final Label name = Parts.label("", "name");
  private final Label remark = Parts.rigid(Parts.label("", "muted"));

  public TreeFace() {
    getStyleClass().add("row");
    // Names that are alike differ at their ends.
    name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    getChildren().addAll(handle, name, remark);
  }

  /** Shows a row. {@code open} is empty if nothing is under it. */
  public Node show(int indent, Optional<Boolean> open, String newName, String newRemark) {
    (open.orElse(false) ? Icon.EXPANDED : Icon.COLLAPSED).applyTo(arrow);
    handle.setVisible(open.isPresent());
    HBox.setMargin(handle, new Insets(0, 0, 0, INDENT * indent - 4));
    name.setText(newName);
    remark.setText(newRemark);
    return this;
  }
}
