package dev.chunkscope.component;

import java.util.List;
import java.util.Set;

/**
 * An outside object that an entity owns, such as a node of a scene graph. A game implements it for
 * its toolkit. It knows nothing of its entity and must not call the world.
 */
public interface Companion extends AutoCloseable {
  /** The component objects that it carries, at most one of each class, always in one order. */
  List<Object> objects();

  /** A new companion with clones of those of its objects whose class is in {@code kept}. */
  Companion copy(Set<Class<?>> kept);

  /** Takes the entity's place in the world. */
  void setTransform(LocalToWorld transform);

  /** Shows or hides it. Companions of prefabs and of disabled entities are inactive. */
  void setActive(boolean active);

  /** Releases it. The world calls this exactly once. */
  @Override
  void close();
}
