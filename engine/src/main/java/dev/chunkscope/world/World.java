package dev.chunkscope.world;

import dev.chunkscope.census.Census;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Enableable;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.internal.census.CensusTaker;
import dev.chunkscope.internal.change.Compaction;
import dev.chunkscope.internal.change.EntityChanges;
import dev.chunkscope.internal.query.Matcher;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Cells;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Guard;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Entities and their components, in off-heap chunks. Close a world to free them.
 *
 * <p>Where a method takes {@code Object... components}, each is a value (a record, an object or a
 * {@link RuntimeValue}) or a bare type (a {@link Class} or a {@link ComponentType}). A bare type
 * stands for zeroed data, a tag or an empty buffer.
 *
 * <p>A world belongs to the thread that made it, until that {@linkplain #handOver hands it over}.
 * Misuse throws {@link IllegalArgumentException} or {@link IllegalStateException}, and passing the
 * memory budget {@link MemoryBudgetException}. The world stays valid after each, and after any
 * exception from the game's own code.
 */
public final class World implements AutoCloseable {
  static {
    Bridge.install(world -> ((World) world).store);
  }

  final Store store;
  final Cells cells;
  final EntityChanges changes;
  final Playback playback;
  final Lookups lookups;
  private final Guard guard;
  final QueryTree everything = new QueryTree(this);
  private final Singletons singletons = new Singletons(this);
  private final Map<Matcher.Terms, Query> queries = new HashMap<>();
  private final Blobs blobs;
  private final NativeLists lists;

  /** Makes an empty world with the default options. */
  public World(String name) {
    this(name, WorldOptions.defaults());
  }

  /** Makes an empty world. */
  public World(String name, WorldOptions options) {
    store = new Store(name, options.bufferPolicy(), options.memoryBudget());
    guard = store.guard;
    cells = new Cells(store);
    changes = new EntityChanges(store);
    lookups = new Lookups(this);
    blobs = new Blobs(store);
    lists = new NativeLists(this);
    playback = new Playback(this);
  }

  /** Its name. Any thread may ask. */
  public String name() {
    return store.name;
  }

  /** Creates an entity, straight in the chunk where these components put it. Structural. */
  public Entity create(Object... components) {
    return Bytes.entityOf(createId(components));
  }

  long createId(Object[] components) {
    if (!guard.beginChange()) {
      throw guard.refusal("create an entity");
    }
    return changes.create(components);
  }

  /** Creates equal entities, much faster than one by one. Structural. */
  public List<Entity> createMany(int count, Object... components) {
    if (!guard.beginChange()) {
      throw guard.refusal("create entities");
    }
    return new EntityList(changes.create(checkCount(count), components));
  }

  /** Clones an entity, without its {@link Prefab} tag. See {@link #instantiate(Entity, int)}. */
  public Entity instantiate(Entity original) {
    return Bytes.entityOf(instantiateId(Bytes.idOf(original)));
  }

  long instantiateId(long original) {
    return instantiate(original, 1)[0];
  }

  /**
   * Clones an entity many times, without its {@link Prefab} tag and its {@link Cleanup} types. The
   * entities in its {@link LinkedEntity} buffer are cloned with it, and references within the
   * group, in data and in buffers, point at the new copies. See also {@link OmitLinks}. Structural.
   */
  public List<Entity> instantiate(Entity original, int count) {
    return new EntityList(
        Arrays.copyOf(instantiate(Bytes.idOf(original), checkCount(count)), count));
  }

  /** The first ids of the result are the copies of the root, until the next call. */
  private long[] instantiate(long original, int count) {
    if (!guard.beginChange()) {
      throw guard.refusal("instantiate entity " + Bytes.entityOf(original));
    }
    int place = store.locate(original, "instantiate");
    try {
      return changes.cloning.instantiate(place, count);
    } finally {
      store.managed.notifyCompanions();
    }
  }

  /**
   * Destroys an entity, and those in its {@link LinkedEntity} buffer and in theirs. One that has
   * {@link Cleanup} components stays alive with only those and {@link Destroyed}, until they are
   * removed; destroying it again does nothing. Structural.
   */
  public void destroy(Entity entity) {
    destroy(Bytes.idOf(entity));
  }

  void destroyIfAlive(long entity) {
    if (store.placeOf(entity) != EntityTable.NOWHERE) {
      destroy(entity);
    }
  }

  private void destroy(long entity) {
    if (!guard.beginChange()) {
      throw guard.refusal("destroy entity " + Bytes.entityOf(entity));
    }
    try {
      changes.destruction.destroy(store.locate(entity, "destroy"));
    } finally {
      store.managed.notifyCompanions();
    }
  }

  /**
   * Whether a handle names an entity of this world that is not gone. One that waits for cleanup is
   * alive.
   */
  public boolean isAlive(Entity entity) {
    guard.checkOwner();
    return store.placeOf(Bytes.idOf(entity)) != EntityTable.NOWHERE;
  }

  /** The number of entities, prefabs and disabled ones included. */
  public int entityCount() {
    guard.checkOwner();
    return store.entities.alive() - store.chunks.metaEntities;
  }

  /** Adds components in one move. Of those that the entity has, it sets the values. Structural. */
  public void add(Entity entity, Object... components) {
    if (!guard.beginChange()) {
      throw guard.refusal("add " + namesOf(components) + " to entity " + entity);
    }
    meet(components);
    changes.add(store.locate(entity, "add to"), components);
    store.managed.notifyCompanions();
  }

  /**
   * Gives an entity an {@link Enableable} component, or sets the one that it has, and switches it
   * on. Structural only if the entity lacks it.
   *
   * @param component a value, or a bare type, which keeps the value that the entity has
   */
  public void addEnabled(Entity entity, Object component) {
    Cells.requireEnableable(typeOf(component));
    if (!has(entity, component)) {
      add(entity, component);
      return;
    }
    if (!Types.isBare(component)) {
      set(entity, component);
    }
    setEnabled(entity, component, true);
  }

  /**
   * Removes components in one move. Structural.
   *
   * @param types classes or {@link ComponentType}s
   * @return whether the entity had any of them
   */
  public boolean remove(Entity entity, Object... types) {
    if (!guard.beginChange()) {
      throw guard.refusal("remove " + namesOf(types) + " from entity " + entity);
    }
    meet(types);
    boolean had = changes.remove(store.locate(entity, "remove from"), types);
    store.managed.notifyCompanions();
    return had;
  }

  /**
   * Whether an entity has a component, switched on or not.
   *
   * @param type a class or a {@link ComponentType}
   */
  public boolean has(Entity entity, Object type) {
    return has(HotType.idOf(type), type, Bytes.idOf(entity));
  }

  /** Touches no chunk, and so is short enough to be compiled into a lambda. */
  boolean has(int hotId, Object type, long entity) {
    guard.checkOwner();
    int entry = lookups.finder.keptEntry(store.entities.placeOf(entity), hotId);
    return entry != 0 ? Archetype.isPresent(entry) : lookups.has(hotId, type, entity);
  }

  /**
   * Whether an entity has a component and it is switched on, which is how queries see it.
   *
   * @param type a class or a {@link ComponentType}
   */
  public boolean hasEnabled(Entity entity, Object type) {
    return lookups.hasEnabled(HotType.idOf(type), type, Bytes.idOf(entity));
  }

  /** An entity's data, shared value or component object, or the chunk component of its chunk. */
  public <T> T get(Entity entity, Class<T> type) {
    return get(Bytes.idOf(entity), type);
  }

  private <T> T get(long entity, Class<T> type) {
    HotType hot = HotType.of(type);
    Accessor data = hot.data();
    return data != null
        ? type.cast(lookups.stage.read(data, lookups.load(hot.id(), type, entity, data.size())))
        : lookups.get(hot.id(), type, entity);
  }

  /** As {@link #get(Entity, Class)}, for a type that is described at run time. */
  public RuntimeValue get(Entity entity, ComponentType type) {
    long cell = lookups.finder.require(HotType.COLD.id(), type, Bytes.idOf(entity), "read");
    return cells.readRuntime(
        lookups.finder.chunkOf(cell), CellFinder.columnOf(cell), CellFinder.slotOf(cell));
  }

  /** Sets a component that the entity has. For a shared component this is structural. */
  public void set(Entity entity, Object value) {
    set(Bytes.idOf(entity), value);
  }

  void set(long entity, Object value) {
    HotType hot = value == null ? HotType.COLD : HotType.of(value.getClass());
    Accessor data = hot.data();
    if (data != null) {
      guard.checkOwner();
      long first = lookups.stage.write(data, value);
      lookups.store(hot.id(), value.getClass(), entity, data.size(), first);
    } else {
      lookups.set(hot.id(), entity, value);
    }
  }

  /**
   * Whether a component that the entity has is switched on.
   *
   * @param type a class or a {@link ComponentType}
   */
  public boolean isEnabled(Entity entity, Object type) {
    return lookups.isEnabled(HotType.idOf(type), type, Bytes.idOf(entity));
  }

  /**
   * Switches an {@link Enableable} component on or off. Nothing moves.
   *
   * @param type a class or a {@link ComponentType}
   */
  public void setEnabled(Entity entity, Object type, boolean enabled) {
    lookups.setEnabled(HotType.idOf(type), type, Bytes.idOf(entity), enabled);
  }

  /** Gives an entity a buffer, unless it has it, and returns the buffer. Structural. */
  public <T extends Record> DynamicBuffer<T> addBuffer(Entity entity, Class<T> element) {
    DynamicBuffer.requireBuffer(typeOf(element));
    add(entity, element);
    return buffer(entity, element);
  }

  /** An entity's buffer, valid until the next structural change. */
  public <T extends Record> DynamicBuffer<T> buffer(Entity entity, Class<T> element) {
    long cell = lookups.buffer(HotType.idOf(element), element, Bytes.idOf(entity));
    return HotType.forView(element).view(lookups.buffers, cell, element);
  }

  /** As {@link #buffer(Entity, Class)}, for a type that is described at run time. */
  public DynamicBuffer<RuntimeValue> buffer(Entity entity, ComponentType element) {
    long cell = lookups.buffer(HotType.COLD.id(), element, Bytes.idOf(entity));
    return new DynamicBuffer<>(lookups.buffers, cell, element, guard.structure());
  }

  /** The component of the one entity that has it. */
  public <T> T singleton(Class<T> type) {
    return get(singletons.visibleHolder(type), type);
  }

  /**
   * Sets the component of the one entity that has it, or creates that entity if there is none. A
   * component that is switched off, or on a disabled entity, is set and stays so.
   */
  public void setSingleton(Object value) {
    long holder =
        singletons.anyHolder(value instanceof Record ? value.getClass() : Types.keyOf(value));
    if (holder != Singletons.NONE) {
      set(holder, value);
    } else {
      create(value);
    }
  }

  /** The distinct values of a shared type that entities have. */
  public <T> List<T> sharedValues(Class<T> type) {
    guard.checkOwner();
    StoredType stored = store.types.of(type);
    if (stored.kind != ComponentKind.SHARED) {
      throw Cells.wrongKind(stored, "Only a @Shared type has distinct values.");
    }
    return store.shared.distinct(stored).stream().map(e -> Cells.as(type, e.value)).toList();
  }

  /** Starts a query. */
  public QueryBuilder query() {
    guard.checkOwner();
    return new QueryBuilder(this, everything);
  }

  /** The query for the entities that have all these components. */
  public Query query(Class<?> type, Class<?>... more) {
    // With constant indices the JIT compiler can do without the array.
    return switch (more.length) {
      case 0 -> everything.with(type, type, type, type);
      case 1 -> everything.with(type, more[0], type, type);
      case 2 -> everything.with(type, more[0], more[1], type);
      case 3 -> everything.with(type, more[0], more[1], more[2]);
      default -> query().with(type).with((Object[]) more).build();
    };
  }

  Query queryFor(Matcher.Terms terms) {
    Query query = queries.get(terms);
    if (query == null) {
      query = new Query(this, new Matcher(store, terms));
      queries.put(terms, query);
    }
    return query;
  }

  /** The world's blobs. Any thread may ask, and read them. */
  public Blobs blobs() {
    return blobs;
  }

  /** The world's native lists. */
  public NativeLists nativeLists() {
    return lists;
  }

  /**
   * Moves entities so that each segment has at most one part-full chunk. Handles stay valid.
   * Structural.
   *
   * @return the number of chunks freed
   */
  public int compact() {
    guard.checkIdle("compact");
    guard.beginChange();
    return Compaction.run(changes);
  }

  /**
   * Gives memory back: returns the chunks that were kept for reuse to the operating system, and
   * drops the archetypes that have no entities. No entity changes its slot; to free the chunks that
   * holes take, {@link #compact} first. Structural.
   */
  public void trim() {
    guard.checkIdle("trim");
    guard.beginChange();
    store.trim();
  }

  /** Where the world's memory is now. Taking it changes nothing. */
  public Census census() {
    guard.checkOwner();
    store.shared.detectMutations();
    return CensusTaker.take(store);
  }

  /** Makes another thread the owner. The calling thread may not use the world afterwards. */
  public void handOver(Thread owner) {
    guard.handOver(Objects.requireNonNull(owner));
  }

  /** Whether the world has been closed. Any thread may ask. */
  public boolean isClosed() {
    return guard.isClosed();
  }

  /** Closes every companion and frees all memory. Closing again does nothing. */
  @Override
  public void close() {
    if (!guard.isClosed()) {
      guard.checkIdle("close");
      HotType.release();
      store.close();
    }
  }

  /**
   * Call it before looking for an entity: meeting a changed class can move the entities of a save.
   */
  private StoredType typeOf(Object component) {
    guard.checkOwner();
    return store.types.ofComponent(component);
  }

  /** As {@link #typeOf}, for the arguments of a change. */
  void meet(Object[] components) {
    for (int i = 0; store.types.claims != null && i < components.length; i++) {
      store.types.ofComponent(components[i]);
    }
  }

  /** Refuses a type that is not plain data with a field. */
  void requireData(Class<?> declared, String advice) {
    StoredType type = typeOf(declared);
    if (type.kind != ComponentKind.DATA) {
      throw Cells.wrongKind(type, advice);
    }
  }

  StoredType typeOfValue(Object value) {
    if (Types.isBare(value)) {
      throw new IllegalArgumentException(
          "This needs a value, but was given the type " + value + ".");
    }
    return typeOf(value);
  }

  String namesOf(Object[] components) {
    return Stream.of(components)
        .map(component -> store.types.ofComponent(component).name)
        .collect(Collectors.joining(", "));
  }

  private static int checkCount(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot make " + count + " entities.");
    }
    return count;
  }
}
