package dev.chunkscope.ui.controls;

import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;

/** Tooltips that come quickly, wrap, and stay until the pointer leaves. */
public final class Tips {
  private Tips() {}

  public static Tooltip of(String text) {
    Tooltip tip = new Tooltip(text);
    tip.setShowDelay(Duration.millis(450));
    tip.setShowDuration(Duration.INDEFINITE);
    tip.setWrapText(true);
    tip.setMaxWidth(420);
    return tip;
  }

  /** Gives a node a tooltip, and the same words to screen readers. */
  public static <N extends Node> N on(N node, String text) {
    Tooltip.install(node, of(text));
    node.setAccessibleHelp(text);
    return node;
  }
}
