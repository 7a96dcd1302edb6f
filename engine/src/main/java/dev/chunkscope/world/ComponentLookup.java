package dev.chunkscope.world;

import dev.chunkscope.component.Entity;
import java.util.List;

/**
 * Reaches one type of data on any entity. Make it once, and keep it: it stays valid for as long as
 * its world. It checks and throws as the world's own calls do.
 *
 * <p>It is as fast wherever its class comes from. {@link World#get(Entity, Class)} is so only where
 * the class is written in the call.
 *
 * <p>Only the engine implements this.
 *
 * @param <T> the component
 */
public interface ComponentLookup<T extends Record> {
  /** A lookup for a type of plain data. */
  static <T extends Record> ComponentLookup<T> of(World world, Class<T> type) {
    world.requireData(type, "Use the world's own calls for it.");
    return LookupClasses.of(world, type);
  }

  /** Whether an entity has the component, switched on or not. */
  boolean has(Entity entity);

  /** An entity's value. */
  T get(Entity entity);

  /** Sets the value of an entity that has the component. */
  void set(Entity entity, T value);

  /**
   * The values of some entities as they are now, in their order. In a world too large for the
   * processor's cache this is faster than getting each, since it waits for many at once.
   *
   * @return a list that cannot be changed, and is valid until this lookup gathers again
   */
  List<T> gather(List<Entity> entities);
}
