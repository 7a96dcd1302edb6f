package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The archetypes of a world, in the order in which they were made. None is ever removed. */
public final class Archetypes {
  private static final int MOST_SHARED_TYPES = 16;

  public final List<Archetype> all = new ArrayList<>();
  private final Map<List<StoredType>, Archetype> byTypes = new HashMap<>();
  private final Tally made = new Tally(Activity.Event.ARCHETYPES_MADE);
  private final ChunkRules rules;
  private final Types types;
  private final Counters counters;

  Archetypes(ChunkRules rules, Types types, Counters counters) {
    this.rules = rules;
    this.types = types;
    this.counters = counters;
  }

  /**
   * The archetype with these distinct types, made if need be.
   *
   * @throws IllegalArgumentException if no entity fits, or there are too many shared types
   */
  public Archetype of(Collection<StoredType> members) {
    List<StoredType> sorted = members.stream().sorted(StoredType.COLUMN_ORDER).toList();
    Archetype known = byTypes.get(sorted);
    return known != null ? known : make(sorted);
  }

  private Archetype make(List<StoredType> sorted) {
    List<StoredType> shared = sorted.stream().filter(t -> t.kind == ComponentKind.SHARED).toList();
    if (shared.size() > MOST_SHARED_TYPES) {
      throw new IllegalArgumentException(
          "An entity can have at most %s shared types, not %s: %s. Group some of them into one."
              .formatted(MOST_SHARED_TYPES, shared.size(), shared));
    }
    ArchetypeShape shape = new ArchetypeShape(rules, sorted.stream().map(t -> t.info).toList());
    if (shape.layout().orElseThrow().capacity() == 0) {
      throw new IllegalArgumentException(shape.whyNothingFits());
    }
    Archetype archetype =
        new Archetype(sorted, shape, sorted.contains(types.chunkHeader), metaFor(sorted));
    all.add(archetype);
    byTypes.put(sorted, archetype);
    counters.add(made, 1);
    return archetype;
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
