package dev.chunkscope.internal.change;

import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Tally;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one list of component arguments does to entities of one archetype, or to new ones. */
final class Plan {
  final Argument[] arguments;
  final Archetype target;

  /** Counts the entities that gain or lose types by this plan. */
  final Tally moves;

  /** The positions of the arguments that could be refused. */
  private final int[] checked;

  /** Null for new entities. */
  private final @Nullable Route route;

  Plan(Argument[] arguments, @Nullable Archetype origin, Archetype target, Tally moves) {
    this.arguments = arguments;
    this.target = target;
    this.moves = moves;
    checked = IntStream.range(0, arguments.length).filter(i -> arguments[i].needsCheck()).toArray();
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

  /** Throws if an argument could not be written. */
  void check(Object[] components) {
    for (int i : checked) {
      arguments[i].check(components[i]);
    }
  }
}
