package dev.chunkscope.source.unity;

/** A scene of a build or project that could not be read, and what is wrong with it. */
public record DamagedScene(String name, String problem) {
  public String warning() {
    return "Warning: the scene " + name + " is left out. " + problem;
  }
}
