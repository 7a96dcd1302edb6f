package dev.chunkscope.world;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.world.QueryTree.Term;

/**
 * Says which entities a query matches. Each type is a class or a {@link ComponentType}. A component
 * that is switched off counts as absent.
 */
public final class QueryBuilder {
  private final World world;
  private QueryTree terms;

  QueryBuilder(World world, QueryTree everything) {
    this.world = world;
    terms = everything;
  }

  /** Requires all of these. */
  public QueryBuilder with(Object... types) {
    return collect(Term.ALL, types);
  }

  /** Requires at least one of the types given to this method. */
  public QueryBuilder withAny(Object... types) {
    return collect(Term.ANY, types);
  }

  /** Requires none of these. */
  public QueryBuilder without(Object... types) {
    return collect(Term.NONE, types);
  }

  /** Matches prefabs too. A query that names {@link Prefab} does so anyway. */
  public QueryBuilder includePrefabs() {
    return collect(Term.INCLUDE, Prefab.class);
  }

  /** Matches disabled entities too. A query that names {@link Disabled} does so anyway. */
  public QueryBuilder includeDisabled() {
    return collect(Term.INCLUDE, Disabled.class);
  }

  /** The query. The world keeps it, so building the same one again is cheap. */
  public Query build() {
    world.store.guard.checkOwner();
    return terms.query();
  }

  private QueryBuilder collect(Term term, Object... types) {
    world.store.guard.checkOwner();
    // With constant indices the JIT compiler can do without the array.
    terms =
        switch (types.length) {
          case 1 -> terms.then(term, types[0]);
          case 2 -> terms.then(term, types[0]).then(term, types[1]);
          case 3 -> terms.then(term, types[0]).then(term, types[1]).then(term, types[2]);
          default -> terms.thenEach(term, types);
        };
    return this;
  }
}
