package dev.chunkscope.ui.chunks;

/** What the colours of the chunks say. */
enum Colouring {
  CAUSE("Cause"),
  FILL("Fill"),
  SHARED_VALUE("Shared value"),
  SPILLS("Spills");

  final String title;

  Colouring(String title) {
    this.title = title;
  }
}
