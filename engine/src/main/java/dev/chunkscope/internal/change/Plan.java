package dev.chunkscope.internal.change;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Tally;
import dev.chunkscope.internal.store.Types;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one list of component arguments does to entities of one archetype, or to new ones. */
final class Plan {
  /** The class or description behind each argument. */
  private final Object[] keys;

  /** Per argument: its type, its column in the target, and whether the entity lacked it before. */
  final StoredType[] types;

  final int[] columns;
  final boolean[] fresh;
  final Archetype target;

  /** Counts the entities that gain or lose types by this plan. */
  final Tally moves;

  /** Null for new entities. */
  private final @Nullable Route route;

  Plan(
      Object[] keys,
      StoredType[] types,
      @Nullable Archetype origin,
      Archetype target,
      Tally moves) {
    this.keys = keys;
    this.types = types;
    this.target = target;
    this.moves = moves;
    route = origin == null ? null : new Route(origin, target);
    columns = Stream.of(types).mapToInt(target::columnOf).toArray();
    fresh = new boolean[types.length];
    for (int i = 0; i < types.length; i++) {
      fresh[i] = origin == null || origin.columnOf(types[i]) == Archetype.ABSENT;
    }
  }

  Route route() {
    return Objects.requireNonNull(route);
  }

  @SuppressWarnings("ReferenceEquality") // An equal key that is not the same finds the plan later.
  boolean fits(Object[] components) {
    if (components.length != keys.length) {
      return false;
    }
    for (int i = 0; i < keys.length; i++) {
      if (Types.keyOf(components[i]) != keys[i]) {
        return false;
      }
    }
    return true;
  }

  /** Throws if an argument could not be written. */
  void check(Object[] components) {
    for (int i = 0; i < types.length; i++) {
      StoredType type = types[i];
      if (!Types.isBare(components[i])) {
        Cells.check(type, components[i]);
      } else if (fresh[i] && !type.isPlain() && needsValue(type, components[i])) {
        throw Cells.wrongKind(type, "It has no zero value, so pass an instance, not its type.");
      }
    }
  }

  /** A managed type that was only described may go without an object, as in a sketch. */
  private static boolean needsValue(StoredType type, Object bare) {
    return type.kind == ComponentKind.SHARED || bare instanceof Class;
  }
}
