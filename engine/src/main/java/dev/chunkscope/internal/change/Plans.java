package dev.chunkscope.internal.change;

import dev.chunkscope.census.Activity;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes plans and keeps them, so that a change that was made before looks nothing up twice. */
final class Plans {
  /** The plans of one kind from one archetype. A loop mostly repeats the last. */
  private static final class Cache {
    final Map<List<Argument.Key>, Plan> byKeys = new HashMap<>(2);
    @Nullable Plan last;
  }

  private record Onward(Cache adding, Cache removing) {}

  private final Store store;
  private final Cache creating = new Cache();

  Plans(Store store) {
    this.store = store;
  }

  Plan creating(Object[] components) {
    return find(creating, null, components, true);
  }

  Plan adding(Archetype origin, Object[] components) {
    return find(onward(origin).adding(), origin, components, true);
  }

  Plan removing(Archetype origin, Object[] types) {
    return find(onward(origin).removing(), origin, types, false);
  }

  private static Onward onward(Archetype origin) {
    if (origin.plans instanceof Onward known) {
      return known;
    }
    Onward made = new Onward(new Cache(), new Cache());
    origin.plans = made;
    return made;
  }

  private Plan find(Cache cache, @Nullable Archetype origin, Object[] components, boolean adds) {
    Plan last = cache.last;
    return last != null && last.fits(components) ? last : lookUp(cache, origin, components, adds);
  }

  private Plan lookUp(Cache cache, @Nullable Archetype origin, Object[] components, boolean adds) {
    Argument.Key[] keys = new Argument.Key[components.length];
    Arrays.setAll(keys, i -> Argument.Key.of(components[i]));
    Plan plan = cache.byKeys.computeIfAbsent(Arrays.asList(keys), _ -> make(origin, keys, adds));
    cache.last = plan;
    return plan;
  }

  private Plan make(@Nullable Archetype origin, Argument.Key[] keys, boolean adds) {
    StoredType[] types =
        Stream.of(keys).map(key -> store.types.ofComponent(key.type())).toArray(StoredType[]::new);
    if (adds && new HashSet<>(Arrays.asList(types)).size() < types.length) {
      throw new IllegalArgumentException(
          "An entity has each component type once, but these were given: %s. Use a buffer for several."
              .formatted(Arrays.toString(types)));
    }
    Set<StoredType> members = new HashSet<>(origin == null ? List.of() : List.of(origin.types));
    List<StoredType> differing = new ArrayList<>();
    for (StoredType type : types) {
      if (adds ? members.add(type) : members.remove(type)) {
        differing.add(type);
      }
    }
    Activity.Event event = adds ? Activity.Event.ADDED : Activity.Event.REMOVED;
    Tally moves = new Tally(event, differing.toArray(StoredType[]::new));
    Archetype target = store.archetypes.of(members);
    Argument[] arguments = new Argument[keys.length];
    Arrays.setAll(arguments, i -> new Argument(keys[i], types[i], origin, target));
    return new Plan(arguments, origin, target, moves);
  }
}
