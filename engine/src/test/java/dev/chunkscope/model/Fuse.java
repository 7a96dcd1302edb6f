package dev.chunkscope.model;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ChunkComponent;
import dev.chunkscope.component.Companion;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.Shared;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Game code that throws the nth time that any of it is called, and components made of such code.
 */
final class Fuse {
  /** An Error, since a game can throw those too and they are the easier to forget. */
  static final class Blown extends Error {}

  private static int callsLeft = -1;

  private Fuse() {}

  /**
   * Runs an action in which the game's code fails after this many calls. Says whether it did not.
   */
  static boolean survives(int calls, Runnable action) {
    callsLeft = calls;
    try {
      action.run();
      return true;
    } catch (Blown _) {
      return false;
    } finally {
      callsLeft = -1;
    }
  }

  static <T> T burn(T result) {
    if (callsLeft >= 0 && callsLeft-- == 0) {
      throw new Blown();
    }
    return result;
  }

  record Pair(int first, int second) {
    Pair {
      burn(first);
    }

    @Override
    public int first() {
      return burn(first);
    }

    @Override
    public int second() {
      return burn(second);
    }
  }

  record Nest(long outer, Pair inner) {
    @Override
    public Pair inner() {
      return burn(inner);
    }
  }

  @BufferElement(inlineCapacity = 1)
  record Step(Pair to) {}

  @ChunkComponent
  record Extent(Pair size) {}

  @Shared
  record Lod(Pair level) {
    @Override
    public boolean equals(Object other) {
      return burn(other instanceof Lod lod && level.equals(lod.level));
    }

    @Override
    public int hashCode() {
      return burn(level.first % 2);
    }
  }

  @Shared
  record Skin(String name) {
    @Override
    public boolean equals(Object other) {
      return burn(other instanceof Skin skin && name.equals(skin.name));
    }

    @Override
    public int hashCode() {
      return burn(Objects.hashCode(name));
    }

    @Override
    public String toString() {
      return burn(name);
    }
  }

  /** A companion that notes itself, and its copies, as long as they are open. */
  static final class Node implements Companion {
    final List<Node> open;

    Node(List<Node> open) {
      this.open = open;
    }

    @Override
    public List<Object> objects() {
      return burn(List.of());
    }

    @Override
    public Companion copy(Set<Class<?>> kept) {
      Node copy = burn(new Node(open));
      open.add(copy);
      return copy;
    }

    @Override
    public void setTransform(LocalToWorld transform) {
      burn(transform);
    }

    @Override
    public void setActive(boolean active) {
      burn(active);
    }

    @Override
    public void close() {
      if (!open.remove(this)) {
        throw new AssertionError("A companion was closed twice");
      }
      burn(this);
    }
  }
}
