package dev.chunkscope.internal.store;

/** Whoever is using the world: a system, or the code between systems. */
public final class Actor {
  static final String OUTSIDE = "(outside systems)";

  public final String name;

  /** The change version of its last run. Its change filters see what is newer. */
  public long lastRun;

  Actor(String name) {
    this.name = name;
  }

  public boolean isSystem() {
    return !name.equals(OUTSIDE);
  }
}
