package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The archetypes of a world, in the order in which they were made. */
public final class Archetypes {
  private static final int MAX_SHARED_TYPES = 16;
  private static final int MAX_ARCHETYPES = 1_000_000;

  /** Archetypes live on the Java heap, and must leave most of it to the game. */
  private static final long MAX_HEAP_BYTES = Runtime.getRuntime().maxMemory() / 3;

  /** An upper estimate of what an archetype takes there, besides what each of its types adds. */
  private static final int HEAP_BYTES_EACH = 1024;

  public final List<Archetype> all = new ArrayList<>();

  /** A bit for each archetype that has chunks, by its index. */
  public final Bits inUse = new Bits();

  /** Differs after archetypes were dropped, which gives the others new indices. */
  public int numbering;

  /** The plans for new entities, which {@code internal.change} makes and reads. */
  public @Nullable Object plans;

  private Map<List<StoredType>, Archetype> byTypes = new HashMap<>();
  private final Map<Columns.Key, Columns> columns = new HashMap<>();
  private final Tally made = new Tally(Activity.Event.ARCHETYPES_MADE);
  private final ChunkRules rules;
  private final Types types;
  private final Counters counters;
  private long heapBytes;

  Archetypes(ChunkRules rules, Types types, Counters counters) {
    this.rules = rules;
    this.types = types;
    this.counters = counters;
  }

  /**
   * The archetype with these distinct types, made if need be.
   *
   * @throws IllegalArgumentException if no entity fits, or there are too many shared types
   * @throws MemoryBudgetException if the world has too many archetypes
   */
  public Archetype of(Collection<StoredType> members) {
    StoredType[] sorted = members.toArray(new StoredType[0]);
    Arrays.sort(sorted, StoredType.COLUMN_ORDER);
    Archetype known = byTypes.get(Arrays.asList(sorted));
    return known != null ? known : make(sorted);
  }

  /**
   * Drops those of the empty archetypes that pass a test. One stays if it holds the meta entities
   * of another that stays.
   */
  public void drop(Predicate<Archetype> unwanted) {
    Set<Archetype> staying = new HashSet<>();
    for (Archetype archetype : all) {
      if (!archetype.chunks.isEmpty() || !unwanted.test(archetype)) {
        staying.add(archetype);
        staying.add(archetype.meta);
      }
    }
    forgetPlans();
    List<Archetype> kept = all.stream().filter(staying::contains).toList();
    all.clear();
    inUse.clear();
    byTypes = new HashMap<>();
    columns.clear();
    heapBytes = 0;
    numbering++;
    kept.forEach(this::register);
  }

  /** Drops all plans. Each is made again when it is next needed. */
  public void forgetPlans() {
    plans = null;
    all.forEach(archetype -> archetype.plans = null);
    counters.settle();
  }

  private Archetype make(StoredType[] sorted) {
    List<StoredType> members = Arrays.asList(sorted);
    List<StoredType> shared = members.stream().filter(t -> t.kind == ComponentKind.SHARED).toList();
    if (shared.size() > MAX_SHARED_TYPES) {
      throw new IllegalArgumentException(
          "An entity can have at most %s shared types, not %s: %s. Group some of them into one."
              .formatted(MAX_SHARED_TYPES, shared.size(), shared));
    }
    if (all.size() >= MAX_ARCHETYPES || heapBytes > MAX_HEAP_BYTES) {
      throw new MemoryBudgetException(
          ("Cannot make another archetype: this world has %s, of which %s are empty. The limit is"
                  + " %s, or as many as fit a third of the Java heap. Call World.trim() to drop the"
                  + " empty ones, and use enableable types or a value in place of many tags.")
              .formatted(
                  Units.count(all.size()),
                  Units.count(all.size() - inUse.count()),
                  Units.count(MAX_ARCHETYPES)));
    }
    Archetype archetype =
        new Archetype(
            sorted,
            rules,
            columnsFor(members),
            members.contains(types.chunkHeader),
            metaFor(members));
    register(archetype);
    counters.addMade(made, archetype);
    return archetype;
  }

  private void register(Archetype archetype) {
    archetype.index = all.size();
    all.add(archetype);
    byTypes.put(Arrays.asList(archetype.types), archetype);
    inUse.set(archetype.index, !archetype.chunks.isEmpty());
    heapBytes +=
        HEAP_BYTES_EACH + 8L * archetype.types.length + 80L * archetype.sizedColumns.length;
  }

  private Columns columnsFor(List<StoredType> members) {
    int cap = ChunkRules.NO_CAP;
    int sized = 0;
    for (StoredType type : members) {
      cap = Math.min(cap, type.description.maxPerChunk().orElse(cap));
      sized += type.kind == ComponentKind.DATA || type.ownsOutside() ? 1 : 0;
    }
    int length = Integer.highestOneBit(members.size()) * 2;
    return columns.computeIfAbsent(
        new Columns.Key(List.copyOf(members.subList(0, sized)), cap, length),
        key -> {
          ArchetypeShape shape = Archetype.shapeOf(rules, members);
          ChunkLayout layout = shape.layout().orElseThrow();
          if (layout.capacity() == 0) {
            throw new IllegalArgumentException(shape.whyNothingFits());
          }
          return new Columns(key, layout);
        });
  }

  private @Nullable Archetype metaFor(List<StoredType> members) {
    List<StoredType> twins = new ArrayList<>();
    for (StoredType type : members) {
      if (type.metaTwin != null) {
        twins.add(type.metaTwin);
      }
    }
    if (twins.isEmpty()) {
      return null;
    }
    twins.add(types.chunkHeader);
    return of(twins);
  }
}
