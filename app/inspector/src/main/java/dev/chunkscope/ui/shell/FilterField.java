package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import javafx.beans.property.StringProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.controlsfx.control.PopOver;
import org.controlsfx.control.textfield.CustomTextField;

/** The filter, which applies as one types, and a card that explains it. */
final class FilterField extends HBox {
  private static final List<String> EXAMPLES =
      List.of(
          "unit", "Names of archetypes and components that contain this",
          "c:Tint", "Exactly this component",
          "chunks>10", "Also entities, unusedEntities, capacity, segments, components, spilled",
          "unused>=1MiB", "Also total, allocated and spilledBytes",
          "c:Team -prefab", "A space means and; a leading minus means not",
          "(boss or unit) chunks>1", "Alternatives and parentheses");

  private final CustomTextField field = Parts.named(new CustomTextField(), "filter");

  FilterField(Workspace workspace) {
    StringProperty text = workspace.filterText();
    Node clear = Parts.styled(Icon.CLOSE.node(), "muted");
    clear.setCursor(Cursor.DEFAULT);
    clear.setPickOnBounds(true);
    clear.setOnMouseClicked(_ -> text.set(""));
    clear.visibleProperty().bind(text.isNotEmpty());
    field.textProperty().bindBidirectional(text);
    field.setPromptText("Filter archetypes: chunks>10 c:Tint");
    field.setLeft(Parts.styled(Icon.FILTER.node(), "muted"));
    field.setRight(clear);
    field.setPrefWidth(290);
    field.setMinWidth(150);
    field.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            text.set("");
          }
        });
    workspace.filterProblem().subscribe(it -> Parts.toggle(field, "invalid", !it.isEmpty()));
    getStyleClass().add("row");
    setSpacing(0);
    getChildren().addAll(field, Parts.iconButton(Icon.HELP, "How to filter", this::explain));
  }

  @Override
  public void requestFocus() {
    field.requestFocus();
  }

  void explain() {
    Panes.popOver(Parts.section("Filter", Help.grid(EXAMPLES)), PopOver.ArrowLocation.TOP_RIGHT)
        .show(getChildren().getLast(), Panes.BELOW);
  }
}
