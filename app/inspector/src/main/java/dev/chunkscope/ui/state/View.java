package dev.chunkscope.ui.state;

import javafx.scene.Node;

/** What a feature gives the shell. The shell calls it only while its tab is showing. */
public interface View {
  /** The tab's content. */
  Node node();

  /**
   * Shows the current world. Called when the tab opens, when the filter or the world changes, and
   * up to four times a second in play: keep the selection, and do slow work through a {@link
   * Latest}.
   */
  void update(OpenWorld world);

  /** Selects what a link, Back or Forward leads to. It follows an {@link #update}. */
  void reveal(Place place);

  /** Where the user is in this view now, so that Back can return to it. */
  Place place();
}
