package dev.chunkscope.world;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.internal.query.Matcher;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Says which entities a query matches. Each type is a class or a {@link ComponentType}. A component
 * that is switched off counts as absent.
 */
public final class QueryBuilder {
  private final World world;
  private final Set<StoredType> all = new LinkedHashSet<>();
  private final Set<StoredType> any = new LinkedHashSet<>();
  private final Set<StoredType> none = new LinkedHashSet<>();
  private boolean prefabs;
  private boolean disabled;

  QueryBuilder(World world) {
    this.world = world;
  }

  /** Requires all of these. */
  public QueryBuilder with(Object... types) {
    return collect(all, types);
  }

  /** Requires at least one of the types given to this method. */
  public QueryBuilder withAny(Object... types) {
    return collect(any, types);
  }

  /** Requires none of these. */
  public QueryBuilder without(Object... types) {
    return collect(none, types);
  }

  /** Matches prefabs too. A query that names {@link Prefab} does so anyway. */
  public QueryBuilder includePrefabs() {
    prefabs = true;
    return this;
  }

  /** Matches disabled entities too. A query that names {@link Disabled} does so anyway. */
  public QueryBuilder includeDisabled() {
    disabled = true;
    return this;
  }

  /** The query. The world keeps it, so building the same one again is cheap. */
  public Query build() {
    world.store.guard.checkOwner();
    for (StoredType type : none) {
      if (all.contains(type)) {
        throw new IllegalArgumentException(
            "A query cannot be both with and without " + type + ". Drop one of the two.");
      }
    }
    return world.cachedQuery(
        new Matcher.Terms(
            List.copyOf(all),
            List.copyOf(any),
            List.copyOf(none),
            prefabs || names(Prefab.class),
            disabled || names(Disabled.class)));
  }

  private boolean names(Class<?> tag) {
    StoredType type = world.store.types.of(tag);
    return all.contains(type) || any.contains(type);
  }

  private QueryBuilder collect(Set<StoredType> into, Object[] types) {
    world.store.guard.checkOwner();
    for (Object type : types) {
      if (!Types.isBare(type)) {
        throw new IllegalArgumentException(
            "A query takes types, not the value %s. To filter by a shared value, use Query.where."
                .formatted(type));
      }
      into.add(world.store.types.ofComponent(type));
    }
    return this;
  }
}
