package dev.chunkscope.internal.store;

import dev.chunkscope.component.Entity;
import dev.chunkscope.hook.Hooks;
import dev.chunkscope.internal.access.Bytes;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkRules;
import java.util.IdentityHashMap;

/** Everything that one world holds. */
public final class Store {
  public final String name;
  public final ChunkRules rules;
  public final Guard guard;
  public final Memory memory;
  public final Hooks hooks = new Hooks();
  public final Counters counters = new Counters(hooks.profiler);
  public final EntityTable entities = new EntityTable();
  public final SharedValues shared = new SharedValues();
  public final Types types = new Types(shared, this::renamed);
  public final ManagedSlots managed = new ManagedSlots();
  public final Archetypes archetypes;
  public final Chunks chunks;
  public final Buffers buffers;
  public final BlobTable blobs;
  public final ListTable lists;

  /**
   * By stand-in, what a snapshot held that no codec could read, so that a new save loses nothing.
   */
  public final IdentityHashMap<Object, Object> undecoded = new IdentityHashMap<>();

  /** The game's own version in the snapshot that it was loaded from, which a new save keeps. */
  public int gameVersion;

  public Store(String name, BufferPolicy policy, long budget) {
    this.name = name;
    rules = ChunkRules.STANDARD.withBufferPolicy(policy);
    guard = new Guard(name, counters);
    memory = new Memory(name, budget);
    archetypes = new Archetypes(rules, types, counters);
    chunks =
        new Chunks(
            new ChunkPool(memory, rules.chunkBytes()), entities, shared, counters, archetypes);
    buffers = new Buffers(new BlockHeap(memory), policy, counters);
    blobs = new BlobTable(memory);
    lists = new ListTable(buffers);
  }

  /**
   * Where a live entity is, as {@link Chunks#at} and {@link Chunk#slotOf} read it.
   *
   * @param action what the caller is about to do, for the error
   */
  public int locate(Entity entity, String action) {
    return locate(Bytes.idOf(entity), action);
  }

  /** As {@link #locate(Entity, String)}, by id. */
  public int locate(long entity, String action) {
    int place = placeOf(entity);
    if (place == EntityTable.NOWHERE) {
      throw notAlive(Bytes.entityOf(entity), action);
    }
    return place;
  }

  /**
   * Where an entity is, or {@link EntityTable#NOWHERE}. Meta entities are not the game's to see.
   */
  public int placeOf(Entity entity) {
    return placeOf(Bytes.idOf(entity));
  }

  /** As {@link #placeOf(Entity)}, by id. */
  public int placeOf(long entity) {
    int place = entities.placeOf(entity);
    return place == EntityTable.NOWHERE || chunks.at(place).archetype.isMeta
        ? EntityTable.NOWHERE
        : place;
  }

  private IllegalArgumentException notAlive(Entity entity, String action) {
    String why =
        entity.index() < 0
            ? "it is a command buffer's placeholder. Use it only in that buffer's later commands"
            : "it was destroyed, or never lived in this world. Ask isAlive first";
    return new IllegalArgumentException(
        "Cannot %s entity %s in world \"%s\": %s.".formatted(action, entity, name, why));
  }

  /** Drops the empty archetypes, and returns all memory that is only kept for reuse. */
  public void trim() {
    archetypes.drop(_ -> true);
    chunks.releasePool();
    buffers.heap.releaseSpare();
  }

  /** Forgets all that a census made from a type's earlier name. */
  private void renamed(StoredType type) {
    for (Archetype archetype : archetypes.all) {
      if (archetype.isMeta || archetype.columnOf(type) != Archetype.ABSENT) {
        archetype.renamed();
      }
    }
    shared.distinct(type).forEach(entry -> entry.info = null);
  }

  /** Closes the companions and frees all memory. */
  public void close() {
    try {
      hooks.worldClosing();
    } finally {
      guard.close();
      memory.close();
      blobs.close();
      managed.releaseAll();
      managed.notifyCompanions();
    }
  }
}
