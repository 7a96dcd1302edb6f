package dev.chunkscope.ui.controls;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** Says what a picture's colours mean. */
public final class Legend extends FlowPane {
  /** A colour, its name and, for the tooltip, its definition. */
  public record Entry(Ink ink, String label, String definition) {}

  public Legend(Entry... entries) {
    getStyleClass().add("legend");
    // It should wrap only when it has to, and not at a FlowPane's usual 400 pixels.
    setPrefWrapLength(2000);
    show(List.of(entries));
  }

  public void show(List<Entry> entries) {
    getChildren().remove(Math.min(entries.size(), getChildren().size()), getChildren().size());
    while (getChildren().size() < entries.size()) {
      Label label = new Label("", Parts.styled(new Region(), "swatch"));

      label.setMaxWidth(260);
      getChildren().add(label);
    }
    for (int i = 0; i < entries.size(); i++) {
      Label label = (Label) getChildren().get(i);
      label.setText(entries.get(i).label());
      Tips.on(label, entries.get(i).definition());
      entries.get(i).ink().fill(label.getGraphic());
    }
  }
}
