package dev.chunkscope.ui.state;

/** What the dots of the scene can be coloured by. */
public enum DotColours {
  ARCHETYPE("Archetype"),
  CHUNK("Chunk"),
  FILL("Fill"),
  SHARED_VALUE("Shared value"),
  SPILLS("Spills"),
  FAULT("Fault");

  private final String title;

  DotColours(String title) {
    this.title = title;
  }

  @Override
  public String toString() {
    return title;
  }
}
