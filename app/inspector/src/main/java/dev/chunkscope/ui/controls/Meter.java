package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.figure.Formats;
import java.util.OptionalDouble;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A share, as a small bar and a percentage. */
final class Meter extends HBox implements Column.Face<OptionalDouble> {
  private static final double LENGTH = 40;

  private final Region level = Parts.styled(new Region(), "level");
  private final StackPane track = Parts.styled(new StackPane(level), "track");
  private final Label percent = Parts.rigid(Parts.label("", "percent"));

  Meter() {
    getStyleClass().add("meter");
    track.setPrefWidth(LENGTH);
    getChildren().addAll(track, percent);
  }

  @Override
  public Node show(OptionalDouble share) {
    Parts.present(track, share.isPresent());
    level.setMaxWidth(share.orElse(0) == 0 ? 0 : Math.max(2, LENGTH * share.orElse(0)));

    percent.setText(Formats.percent(share));
    percent.setPrefWidth(share.isPresent() ? 36 : USE_COMPUTED_SIZE);
    Parts.toggle(percent, "unknown", share.isEmpty());
    return this;
  }
}
