package dev.chunkscope.internal.change;

import dev.chunkscope.census.Activity;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Tally;
import dev.chunkscope.internal.store.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes plans and keeps them, so that a change that was made before looks nothing up twice. */
final class Plans {
  /** A world can have far more plans than archetypes. Past this much Java heap, all are dropped. */
  private static final long MAX_HEAP_BYTES = Runtime.getRuntime().maxMemory() / 8;

  /** The plans of one kind from one archetype. A loop mostly repeats the last. */
  private static final class Cache {
    final Map<List<Argument.Key>, Plan> byKeys = new HashMap<>(2);
    @Nullable Plan last;
  }

  /** The ways on from one archetype. */
  private static final class Onward {
    final Cache adding = new Cache();
    final Cache removing = new Cache();
    @Nullable Route cloning;
    @Nullable Route destroying;
  }

  private final Store store;
  private final Mistakes mistakes = new Mistakes();
  private long heapBytes;

  Plans(Store store) {
    this.store = store;
  }

  Plan creating(Object[] components) {
    if (!(store.archetypes.plans instanceof Cache cache)) {
      store.archetypes.plans = new Cache();
      heapBytes = 0;
      return creating(components);
    }
    return find(cache, null, components, true);
  }

  Plan adding(Archetype origin, Object[] components) {
    return find(onward(origin).adding, origin, components, true);
  }

  Plan removing(Archetype origin, Object[] types) {
    return find(onward(origin).removing, origin, types, false);
  }

  /** The route from an entity to its copy. */
  Route cloning(Archetype origin) {
    Onward onward = onward(origin);
    if (onward.cloning == null) {
      boolean omitsLinks = origin.builtIn(OmitLinks.class) != Archetype.ABSENT;
      List<StoredType> members = new ArrayList<>(Arrays.asList(origin.types));
      members.removeIf(
          type ->
              type.description.cleanup()
                  || Types.is(type, Prefab.class)
                  || Types.is(type, Destroyed.class)
                  || Types.is(type, OmitLinks.class)
                  || (omitsLinks && Types.is(type, LinkedEntity.class)));
      onward.cloning = new Route(origin, store.archetypes.of(members));
    }
    return onward.cloning;
  }

  /** The route from an entity with cleanup types to what is left when it is destroyed. */
  Route destroying(Archetype origin) {
    Onward onward = onward(origin);
    if (onward.destroying == null) {
      List<StoredType> members = new ArrayList<>(Arrays.asList(origin.types));
      members.removeIf(type -> !type.description.cleanup());
      members.add(store.types.of(Destroyed.class));
      onward.destroying = new Route(origin, store.archetypes.of(members));
    }
    return onward.destroying;
  }

  private static Onward onward(Archetype origin) {
    if (origin.plans instanceof Onward known) {
      return known;
    }
    Onward made = new Onward();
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
    if (adds) {
      mistakes.checkAdded(keys, types);
    } else {
      Mistakes.checkNoMarker(types);
    }
    StoredType[] differing =
        Stream.of(types)
            .distinct()
            .filter(type -> adds == (origin == null || origin.columnOf(type) == Archetype.ABSENT))
            .toArray(StoredType[]::new);
    List<StoredType> members =
        new ArrayList<>(origin == null ? List.of() : Arrays.asList(origin.types));
    if (adds) {
      members.addAll(Arrays.asList(differing));
    } else {
      members.removeAll(Arrays.asList(differing));
    }
    boolean endsEntity = origin != null && origin.isDestroyed && members.size() == 1;
    Archetype target = origin != null && endsEntity ? origin : store.archetypes.of(members);
    Argument[] arguments = new Argument[keys.length];
    int offset = 0;
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = new Argument(keys[i], types[i], origin, target, offset);
      offset += arguments[i].writer == null ? 0 : types[i].size;
    }
    count(arguments.length, target);
    Activity.Event event = adds ? Activity.Event.ADDED : Activity.Event.REMOVED;
    Tally moves = new Tally(event, differing, origin, target);
    return new Plan(arguments, offset, origin, target, moves, endsEntity);
  }

  /** Adds an upper estimate of what one more plan takes on the Java heap. */
  private void count(int arguments, Archetype target) {
    heapBytes += 768 + 96L * arguments + 64L * (target.sizedColumns.length + target.masks);
    if (heapBytes > MAX_HEAP_BYTES) {
      store.archetypes.forgetPlans();
      heapBytes = 0;
    }
  }
}
