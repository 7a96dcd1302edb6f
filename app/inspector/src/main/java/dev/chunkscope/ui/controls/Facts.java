package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Named figures in a grid, each with its definition as a tooltip. */
public final class Facts extends GridPane {
  /** One figure. */
  public record Fact(String name, String value, String definition) {
    public static Fact of(Figure figure, OptionalLong value) {
      return new Fact(figure.title(), figure.text(value), figure.definition());
    }
  }

  private record Tile(VBox box, Label name, Label value) {}

  private final int columns;
  private final List<Tile> tiles = new ArrayList<>();

  public Facts(int columns) {
    this.columns = columns;
    getStyleClass().add("facts");
    ColumnConstraints even = new ColumnConstraints();
    even.setPercentWidth(100.0 / columns);
    getColumnConstraints().addAll(Collections.nCopies(columns, even));
  }

  public void show(List<Fact> facts) {
    while (tiles.size() > facts.size()) {
      getChildren().remove(tiles.removeLast().box());
    }
    while (tiles.size() < facts.size()) {
      Label name = Parts.label("", "fact-name");
      Label value = Parts.label("", "fact-value");
      Tile tile = new Tile(new VBox(name, value), name, value);

      add(tile.box(), tiles.size() % columns, tiles.size() / columns);
      tiles.add(tile);
    }
    for (int i = 0; i < facts.size(); i++) {
      Fact fact = facts.get(i);
      Tile tile = tiles.get(i);
      tile.name().setText(fact.name());
      tile.value().setText(fact.value());
      Parts.toggle(tile.value(), "unknown", fact.value().equals(Formats.UNKNOWN));
      Tips.on(tile.box(), fact.definition());
    }
  }
}
