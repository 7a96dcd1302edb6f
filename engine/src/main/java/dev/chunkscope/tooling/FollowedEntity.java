package dev.chunkscope.tooling;

import dev.chunkscope.component.Entity;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Optional;

/**
 * An entity's values now, and what has happened to it since it was first asked for.
 *
 * @param stamp grows with each change that is seen, so that a later answer can tell what is new
 * @param slot where it is; empty if it is not alive
 * @param successor the entity that has its index now, if it is not alive itself
 * @param moves the latest ones, oldest first
 */
public record FollowedEntity(
    Entity entity,
    long frame,
    long stamp,
    Optional<Slot> slot,
    Optional<Entity> successor,
    List<Value> values,
    List<Move> moves) {

  /** A place in storage, numbered as in a census. */
  public record Slot(String archetypeId, int chunk, int slot) {}

  /**
   * Who changed something.
   *
   * @param system empty if it was code outside any system
   * @param before how a field read until then; empty for a whole component
   */
  public record Change(String system, long frame, long stamp, String before) {}

  /**
   * A component, or one of its fields or elements, which follow it.
   *
   * @param field empty for the component itself
   * @param reference the entity that it refers to
   * @param change its last change
   */
  public record Value(
      String type,
      String field,
      String text,
      boolean enabled,
      Optional<Entity> reference,
      Optional<Change> change) {}

  /**
   * A change of place. With no types listed, the entity only filled a gap or was compacted.
   *
   * @param to empty if it was destroyed
   * @param reshared the shared types that got another value
   */
  public record Move(
      Change change,
      Slot from,
      Optional<Slot> to,
      List<String> added,
      List<String> removed,
      List<String> reshared) {}

  /**
   * Starts following an entity, or goes on, and changes nothing in the world. Only its owner thread
   * may. The last few entities that were asked for are followed, until nobody watches the world.
   *
   * @param entity with version 0, whichever entity has that index
   * @param pin whether it stays followed while others are only looked at
   */
  public static FollowedEntity follow(World world, Entity entity, boolean pin) {
    return Follower.of(WorldAccess.storeOf(world)).follow(entity, pin);
  }
}
