package dev.chunkscope.ui.controls;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** A few options side by side, of which exactly one is chosen. */
public final class Choice<T> extends HBox {
  private final ObjectProperty<T> value;

  public Choice(List<T> options, Function<T, String> title) {
    value = new SimpleObjectProperty<>(options.getFirst());
    ToggleGroup group = new ToggleGroup();
    for (T option : options) {
      int at = getChildren().size();
      ToggleButton button = Parts.rigid(new ToggleButton(title.apply(option)));
      String place = at == 0 ? "left" : at == options.size() - 1 ? "right" : "center";
      button.getStyleClass().add(place + "-pill");
      button.setToggleGroup(group);
      button.setOnAction(
          _ -> {
            value.set(option);
            button.setSelected(true);
          });
      value.subscribe(chosen -> button.setSelected(option.equals(chosen)));
      getChildren().add(button);
    }
    getStyleClass().add("choice");
  }

  public ObjectProperty<T> value() {
    return value;
  }
}
