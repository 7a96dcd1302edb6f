package dev.chunkscope.ui.archetypes;

import dev.chunkscope.ui.archetypes.DetailViewModel.Component;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Workspace;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A titled list of components, which takes no room while it is empty. */
final class ComponentList extends VBox {
  private final Workspace workspace;
  private final Label title = Parts.label("", "section-title");
  private final List<Label> figures = new ArrayList<>();
  private List<List<Object>> identities = List.of();

  ComponentList(Workspace workspace) {
    this.workspace = workspace;
    getStyleClass().add("component-list");
    getChildren().add(title);
  }

  void show(String heading, List<Component> components) {
    Parts.present(this, !components.isEmpty());
    title.setText(heading);
    // While a world plays only the figures change, and a link must not vanish under a click.
    List<List<Object>> now =
        components.stream().map(it -> List.<Object>of(it.name(), it.tip())).toList();
    if (!now.equals(identities)) {
      identities = now;
      figures.clear();
      getChildren().remove(1, getChildren().size());
      components.forEach(component -> getChildren().add(rowOf(component)));
    }
    for (int i = 0; i < components.size(); i++) {
      figures.get(i).setText(components.get(i).figure());
    }
  }

  private Node rowOf(Component component) {
    FontIcon icon = Parts.styled(component.icon().node(), "muted");
    Labeled name =
        component
            .link()
            .<Labeled>map(place -> Parts.link(component.name(), () -> workspace.go(place)))
            .orElseGet(() -> new Label(component.name()));
    Label figure = Parts.rigid(Parts.label("", "muted"));
    figures.add(figure);
    // It takes only the room that the name leaves.
    Label assembly = Parts.label(component.assembly(), "muted");
    assembly.setPrefWidth(0);
    assembly.setMinWidth(0);
    assembly.setMaxWidth(Double.MAX_VALUE);
    return Tips.on(Parts.row(icon, name, Parts.growing(assembly), figure), component.tip());
  }
}
