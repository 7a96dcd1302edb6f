package dev.chunkscope.ui.state;

import java.util.Locale;

/** The views, in the order of their tabs. */
public enum ViewKind {
  ARCHETYPES("Archetypes"),
  FINDINGS("Findings"),
  CHUNKS("Chunks"),
  SHARED("Shared values"),
  BUFFERS("Buffers"),
  WHATIF("What if"),
  COMPARE("Compare"),
  TIMELINE("Timeline"),
  ENTITIES("Entities");

  private final String title;

  ViewKind(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The word that names it on the command line. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
