package dev.chunkscope.ui.timeline;

import dev.chunkscope.census.Census;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * The mouse and the keys on a chart. A click goes to the nearest kept census, and so do the arrow
 * keys. A drag scrubs or, where frames can be selected, selects them.
 */
final class ChartGestures {
  /** How far the pointer may slip during a click, in pixels. */
  private static final double SLIP = 3;

  private final FrameChart chart;
  private final Consumer<Census> onScrub;
  private Consumer<MouseEvent> onDrag = this::scrub;
  private Consumer<Frames> onSelect = _ -> {};
  private OptionalLong anchor = OptionalLong.empty();
  private double pressedAt;

  ChartGestures(FrameChart chart, Consumer<Census> onScrub) {
    this.chart = chart;
    this.onScrub = onScrub;
  }

  /** Lets the mouse scrub. */
  void install() {
    chart.setOnMousePressed(
        press -> {
          if (chart.isFocusTraversable()) {
            chart.requestFocus();
          }
          pressedAt = press.getX();
          anchor = OptionalLong.of(chart.frameAt(pressedAt));
        });
    chart.setOnMouseDragged(this::move);
    chart.setOnMouseReleased(
        release -> {
          if (release.getButton() == MouseButton.PRIMARY && !hasMoved(release)) {
            scrub(release);
          } else {
            move(release);
          }
          anchor = OptionalLong.empty();
        });
  }

  /** Lets the mouse and the keys scrub and select. */
  void install(Consumer<Frames> select) {
    install();
    onSelect = select;
    onDrag = drag -> select(anchor.orElse(0), chart.frameAt(drag.getX()));
    chart.setFocusTraversable(true);
    chart.setOnKeyPressed(key -> chart.charts().ifPresent(shown -> press(key, shown)));
  }

  private boolean hasMoved(MouseEvent mouse) {
    return Math.abs(mouse.getX() - pressedAt) > SLIP;
  }

  private void move(MouseEvent drag) {
    if (drag.getButton() == MouseButton.PRIMARY && hasMoved(drag)) {
      onDrag.accept(drag);
    }
  }

  private void scrub(MouseEvent mouse) {
    chart
        .charts()
        .flatMap(shown -> shown.history().nearest(chart.frameAt(mouse.getX())))
        .ifPresent(onScrub);
  }

  private void select(long one, long other) {
    onSelect.accept(Frames.between(Math.max(1, one), Math.max(1, other)));
  }

  private void press(KeyEvent key, Charts shown) {
    if (key.isAltDown() || !key.getCode().isNavigationKey()) {
      return;
    }
    key.consume();
    List<Census> kept = shown.history().censuses();
    Optional<Census> next =
        switch (key.getCode()) {
          case LEFT ->
              kept.reversed().stream().filter(it -> it.frame() < shown.cursor()).findFirst();
          case RIGHT -> kept.stream().filter(it -> it.frame() > shown.cursor()).findFirst();
          case HOME -> kept.stream().findFirst();
          case END -> kept.reversed().stream().findFirst();
          default -> Optional.empty();
        };
    next.ifPresent(
        census -> {
          long start = anchor.orElse(shown.cursor());
          anchor = key.isShiftDown() ? OptionalLong.of(start) : OptionalLong.empty();
          if (key.isShiftDown()) {
            select(Math.min(start, census.frame()) + 1, Math.max(start, census.frame()));
          }
          onScrub.accept(census);
        });
  }
}
