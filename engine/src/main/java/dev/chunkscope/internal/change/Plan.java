package dev.chunkscope.internal.change;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Tally;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one list of component arguments does to entities of one archetype, or to new ones. */
final class Plan {
  final Argument[] arguments;
  final Archetype target;

  /** Counts the entities that gain or lose types by this plan. */
  final Tally moves;

  /** The bytes of the arguments that have a writer. */
  final int valueBytes;

  /** Whether it takes from a destroyed entity all that kept it, so that the entity is gone. */
  final boolean endsEntity;

  /**
   * Whether its arguments are only tags and new data, and nothing is shared. Their values can then
   * go straight to a free slot, where they do no harm if one of them throws.
   */
  final boolean simple;

  /** Null for new entities. */
  private final @Nullable Route route;

  Plan(
      Argument[] arguments,
      int valueBytes,
      @Nullable Archetype origin,
      Archetype target,
      Tally moves,
      boolean endsEntity) {
    this.arguments = arguments;
    this.target = target;
    this.moves = moves;
    this.valueBytes = valueBytes;
    this.endsEntity = endsEntity;
    simple =
        target != origin
            && target.sharedColumns.length == 0
            && Stream.of(arguments)
                .allMatch(
                    it ->
                        it.type.kind == ComponentKind.TAG
                            || (it.type.kind == ComponentKind.DATA && it.fresh));
    route = origin == null ? null : new Route(origin, target);
  }

  Route route() {
    return Objects.requireNonNull(route);
  }

  boolean fits(Object[] components) {
    if (components.length != arguments.length) {
      return false;
    }
    for (int i = 0; i < arguments.length; i++) {
      if (!arguments[i].fits(components[i])) {
        return false;
      }
    }
    return true;
  }
}
