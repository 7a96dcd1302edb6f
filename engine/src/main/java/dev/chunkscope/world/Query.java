package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.access.RowLoop;
import dev.chunkscope.internal.change.QueryChanges;
import dev.chunkscope.internal.query.Filter;
import dev.chunkscope.internal.query.Matcher;
import dev.chunkscope.internal.query.Selected;
import dev.chunkscope.internal.query.Walk;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.iteration.Row;
import dev.chunkscope.iteration.Update;
import dev.chunkscope.iteration.Visit;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have certain components. It is immutable, and always up to date.
 *
 * <p>{@code update}, {@code forEach} and {@code forEachChunk} make no garbage per entity or chunk.
 * While they run, structural changes throw. The methods that change all matches are structural;
 * past the memory budget they stop between two chunks.
 */
public final class Query {
  private final World world;
  private final Store store;
  private final Matcher matcher;
  private final Filter filter;

  /** By the class of their lambda. Queries that differ only in their filter share them. */
  private final IdentityHashMap<Class<?>, RowPass> passes;

  Query(World world, Matcher matcher) {
    this(world, matcher, Filter.EVERYTHING, new IdentityHashMap<>(2));
  }

  private Query(
      World world, Matcher matcher, Filter filter, IdentityHashMap<Class<?>, RowPass> passes) {
    this.passes = passes;
    this.world = world;
    this.matcher = matcher;
    this.filter = filter;
    store = world.store;
  }

  /** This query, for only the chunks that have this value of a shared type that it requires. */
  public Query where(Object sharedValue) {
    store.guard.checkOwner();
    StoredType type = required(world.typeOfValue(sharedValue));
    if (type.kind != ComponentKind.SHARED) {
      throw Cells.wrongKind(type, "Only a @Shared type can filter chunks by value.");
    }
    return new Query(world, matcher, filter.withShared(type, sharedValue), passes);
  }

  /**
   * This query, for only the chunks in which a type that it requires may have changed since the
   * running system last ran. A system does not see its own writes, and outside systems every chunk
   * counts as changed. Call it again to add another type, of which one change is enough.
   */
  public Query whereChanged(Class<?> type) {
    store.guard.checkOwner();
    return new Query(world, matcher, filter.withChanged(required(store.types.of(type))), passes);
  }

  /** The number of matching entities. */
  public int count() {
    return world.lookups.count(this);
  }

  int countMatches() {
    Walk walk = walk();
    int count = 0;
    while (walk.next() != null) {
      count += walk.count();
    }
    walk.end();
    return count;
  }

  /** The matching entities as they are now, in the order of iteration. */
  public List<Entity> entities() {
    long[] ids = new long[count()];
    int found = 0;
    Walk walk = walk();
    for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
      for (int slot = 0; slot < chunk.count; slot++) {
        if (Selected.contains(walk.low, walk.high, slot)) {
          ids[found++] = chunk.idAt(slot);
        }
      }
    }
    walk.end();
    return new EntityList(ids);
  }

  /** The one matching entity. */
  public Entity single() {
    return Bytes.entityOf(singleId());
  }

  long singleId() {
    Walk walk = walk();
    long id = 0;
    int count = 0;
    for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
      id = chunk.idAt(RowLoop.nextMatch(0, walk.low, walk.high));
      count += walk.count();
    }
    walk.end();
    if (count != 1) {
      throw new IllegalStateException(
          "Expected one entity with %s, but there are %s. A singleton must exist exactly once."
              .formatted(matcher.terms.all(), count));
    }
    return id;
  }

  /** Replaces each match's {@code a} with what the lambda makes of one component. */
  public <A extends Record> void update(Class<A> a, Update.Of1<A> update) {
    iterate(update, true, a, null, null, null, null);
  }

  /** Replaces each match's {@code a} with what the lambda makes of two components. */
  public <A extends Record, B extends Record> void update(
      Class<A> a, Class<B> b, Update.Of2<A, B> update) {
    iterate(update, true, a, b, null, null, null);
  }

  /** Replaces each match's {@code a} with what the lambda makes of three components. */
  public <A extends Record, B extends Record, C extends Record> void update(
      Class<A> a, Class<B> b, Class<C> c, Update.Of3<A, B, C> update) {
    iterate(update, true, a, b, c, null, null);
  }

  /** Replaces each match's {@code a} with what the lambda makes of four components. */
  public <A extends Record, B extends Record, C extends Record, D extends Record> void update(
      Class<A> a, Class<B> b, Class<C> c, Class<D> d, Update.Of4<A, B, C, D> update) {
    iterate(update, true, a, b, c, d, null);
  }

  /** Replaces each match's {@code a} with what the lambda makes of five components. */
  public <A extends Record, B extends Record, C extends Record, D extends Record, E extends Record>
      void update(
          Class<A> a,
          Class<B> b,
          Class<C> c,
          Class<D> d,
          Class<E> e,
          Update.Of5<A, B, C, D, E> update) {
    iterate(update, true, a, b, c, d, e);
  }

  /** Visits each match. Reading data through the row is slower than naming it to a forEach. */
  public void forEach(Consumer<Row> visit) {
    Walk walk = walk();
    QueryRow row = new QueryRow(world);
    store.guard.beginIteration();
    try {
      for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
        row.chunk = chunk;
        for (int slot = 0; slot < chunk.count; slot++) {
          if (Selected.contains(walk.low, walk.high, slot)) {
            visit.accept(row.apply(slot));
          }
        }
      }
    } finally {
      row.chunk = null;
      finish(walk);
    }
  }

  /** Visits each match with one component, and a row that reaches all the others. */
  public <A extends Record> void forEach(Class<A> a, Visit.Of1<A> visit) {
    iterate(visit, false, a, null, null, null, null);
  }

  /** Visits each match with two components, and a row that reaches all the others. */
  public <A extends Record, B extends Record> void forEach(
      Class<A> a, Class<B> b, Visit.Of2<A, B> visit) {
    iterate(visit, false, a, b, null, null, null);
  }

  /** Visits each match with three components, and a row that reaches all the others. */
  public <A extends Record, B extends Record, C extends Record> void forEach(
      Class<A> a, Class<B> b, Class<C> c, Visit.Of3<A, B, C> visit) {
    iterate(visit, false, a, b, c, null, null);
  }

  /** Visits each match with four components, and a row that reaches all the others. */
  public <A extends Record, B extends Record, C extends Record, D extends Record> void forEach(
      Class<A> a, Class<B> b, Class<C> c, Class<D> d, Visit.Of4<A, B, C, D> visit) {
    iterate(visit, false, a, b, c, d, null);
  }

  /** Visits each match with five components, and a row that reaches all the others. */
  public <A extends Record, B extends Record, C extends Record, D extends Record, E extends Record>
      void forEach(
          Class<A> a,
          Class<B> b,
          Class<C> c,
          Class<D> d,
          Class<E> e,
          Visit.Of5<A, B, C, D, E> visit) {
    iterate(visit, false, a, b, c, d, e);
  }

  /** Visits each chunk that has a matching entity. */
  public void forEachChunk(Consumer<ChunkView> visit) {
    Walk walk = walk();
    ChunkView view = new ChunkView(world, walk, null);
    store.guard.beginIteration();
    try {
      for (Chunk chunk = walk.next(); chunk != null; chunk = walk.next()) {
        visit.accept(view.pointAt(chunk, walk.low, walk.high));
      }
    } finally {
      view.expire();
      finish(walk);
    }
  }

  /**
   * Visits the chunks on all cores, and returns when all are done. A visit may use its chunk,
   * {@linkplain ChunkView#others other entities}, blobs and the command buffer that it is given,
   * and nothing else of the world. The commands end up in {@code commands} in the order of the
   * chunks, however the threads ran.
   */
  public void forEachChunkInParallel(
      CommandBuffer commands, BiConsumer<ChunkView, CommandBuffer> visit) {
    Walk walk = walk();
    store.guard.beginIteration();
    try {
      new ParallelVisit(world, walk, visit).run(commands);
    } finally {
      finish(walk);
    }
  }

  /**
   * Adds components to every match, or sets those that it has. Adding only tags, shared and chunk
   * types, or setting a shared value, relabels whole chunks in place and never merges them.
   */
  public void add(Object... components) {
    if (!store.guard.beginChange()) {
      throw store.guard.refusal("add " + world.namesOf(components) + " by query");
    }
    world.meet(components);
    change(() -> new QueryChanges(world.changes).add(selection(), components));
  }

  /** Sets, for every match, a component that the query requires. */
  public void set(Object value) {
    store.guard.checkOwner();
    required(world.typeOfValue(value));
    add(value);
  }

  /** Removes components, as classes or {@link ComponentType}s, from every match that has them. */
  public void remove(Object... types) {
    if (!store.guard.beginChange()) {
      throw store.guard.refusal("remove " + world.namesOf(types) + " by query");
    }
    world.meet(types);
    change(() -> new QueryChanges(world.changes).remove(selection(), types));
  }

  /** Destroys every match, and the entities linked to it. */
  public void destroy() {
    if (!store.guard.beginChange()) {
      throw store.guard.refusal("destroy by query");
    }
    change(() -> world.changes.destruction.destroy(selection()));
  }

  /** Switches an {@link Enableable} component on or off for every match that has it. */
  public void setEnabled(Class<?> type, boolean enabled) {
    store.guard.checkOwner();
    StoredType stored = store.types.of(type);
    for (Selected part : selection()) {
      int column = part.chunk().archetype.columnOf(stored);
      for (int slot = 0; column != Archetype.ABSENT && slot < part.chunk().count; slot++) {
        if (Selected.contains(part.low(), part.high(), slot)) {
          world.cells.setEnabled(part.chunk(), column, slot, enabled);
        }
      }
    }
  }

  private void change(Runnable change) {
    try {
      change.run();
    } finally {
      store.managed.notifyCompanions();
    }
  }

  private void iterate(
      Object lambda,
      boolean updates,
      Class<?> a,
      @Nullable Class<?> b,
      @Nullable Class<?> c,
      @Nullable Class<?> d,
      @Nullable Class<?> e) {
    store.guard.checkOwner();
    RowPass pass = passes.get(lambda.getClass());
    if (pass == null || !pass.fits(updates, a, b, c, d, e)) {
      pass = new RowPass(world, this, lambda, updates, a, b, c, d, e);
      passes.put(lambda.getClass(), pass);
    }
    Walk walk = walk();
    store.guard.beginIteration();
    try {
      pass.run(walk, lambda);
    } finally {
      finish(walk);
    }
  }

  private Walk walk() {
    store.guard.checkOwner();
    return matcher.walk(filter);
  }

  private List<Selected> selection() {
    Walk walk = walk();
    List<Selected> selection = walk.toList();
    walk.end();
    return selection;
  }

  private void finish(Walk walk) {
    store.guard.endIteration();
    walk.record();
    walk.end();
  }

  StoredType required(StoredType type) {
    if (!matcher.terms.all().contains(type)) {
      throw new IllegalArgumentException(
          "This query requires %s, but not %s. Name it in with(...)."
              .formatted(matcher.terms.all(), type));
    }
    return type;
  }
}
