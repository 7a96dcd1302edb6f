package dev.chunkscope.world;

import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.internal.access.OutOfLine;
import dev.chunkscope.internal.query.Matcher;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The queries that a world was asked for, as a tree with one term to a step. Asking for one again
 * follows the same steps, and so makes no garbage.
 */
final class QueryTree extends OutOfLine {
  /** What a step says about its type. */
  enum Term {
    ALL,
    ANY,
    NONE,
    INCLUDE
  }

  private final World world;
  private final @Nullable QueryTree parent;
  private final Term term;
  private final @Nullable StoredType type;
  private final Map<Term, IdentityHashMap<StoredType, QueryTree>> steps = new EnumMap<>(Term.class);
  private @Nullable Query query;

  /** The root: the query for all entities. */
  QueryTree(World world) {
    this(world, null, Term.ALL, null);
  }

  private QueryTree(World world, @Nullable QueryTree parent, Term term, @Nullable StoredType type) {
    this.world = world;
    this.parent = parent;
    this.term = term;
    this.type = type;
  }

  /** The query that requires these classes too. One that is the first again adds nothing. */
  Query with(Class<?> a, Class<?> b, Class<?> c, Class<?> d) {
    world.store.guard.checkOwner();
    QueryTree terms = with(a);
    terms = b == a ? terms : terms.with(b);
    terms = c == a ? terms : terms.with(c);
    return (d == a ? terms : terms.with(d)).query();
  }

  private QueryTree with(Class<?> declared) {
    return step(Term.ALL, world.store.types.of(declared));
  }

  /** One step further, for a class or a description. */
  QueryTree then(Term next, Object given) {
    if (!Types.isBare(given)) {
      throw new IllegalArgumentException(
          "A query takes types, not the value %s. To filter by a shared value, use Query.where."
              .formatted(given));
    }
    return step(next, world.store.types.ofComponent(given));
  }

  QueryTree thenEach(Term next, Object[] types) {
    QueryTree reached = this;
    for (Object given : types) {
      reached = reached.then(next, given);
    }
    return reached;
  }

  Query query() {
    if (query == null) {
      query = world.queryFor(terms());
    }
    return query;
  }

  private QueryTree step(Term next, StoredType nextType) {
    IdentityHashMap<StoredType, QueryTree> byType = steps.get(next);
    if (byType == null) {
      byType = new IdentityHashMap<>(2);
      steps.put(next, byType);
    }
    QueryTree reached = byType.get(nextType);
    if (reached == null) {
      reached = new QueryTree(world, this, next, nextType);
      byType.put(nextType, reached);
    }
    return reached;
  }

  private Matcher.Terms terms() {
    List<StoredType> all = typesOf(Term.ALL);
    List<StoredType> none = typesOf(Term.NONE);
    for (StoredType excluded : none) {
      if (all.contains(excluded)) {
        throw new IllegalArgumentException(
            "A query cannot be both with and without " + excluded + ". Drop one of the two.");
      }
    }
    return new Matcher.Terms(
        all, typesOf(Term.ANY), none, wants(Prefab.class), wants(Disabled.class));
  }

  private List<StoredType> typesOf(Term wanted) {
    List<StoredType> types = parent == null ? new ArrayList<>() : parent.typesOf(wanted);
    if (type != null && term == wanted && !types.contains(type)) {
      types.add(type);
    }
    return types;
  }

  private boolean wants(Class<?> tag) {
    return (type != null && term != Term.NONE && Types.is(type, tag))
        || (parent != null && parent.wants(tag));
  }
}
