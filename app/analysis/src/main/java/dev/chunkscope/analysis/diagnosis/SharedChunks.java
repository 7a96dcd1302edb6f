package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the chunks that changes to shared types would save, to choose among them. It is far
 * quicker than a what-if, which then prices only the choice, and it leaves out meta entities and
 * merges.
 */
final class SharedChunks {
  private final RuleContext context;

  /** By value id, its place among the values of its type, as {@link Change.Values} deals them. */
  private final Map<Integer, Integer> ranks = new HashMap<>();

  SharedChunks(RuleContext context) {
    this.context = context;
    Map<String, Integer> counts = new HashMap<>();
    for (SharedValue value : context.census.sharedValues()) {
      ranks.put(value.id(), counts.merge(value.type().name(), 1, Integer::sum) - 1);
    }
  }

  /** The bytes saved by changes that unshare types, or leave them fewer values. */
  long savedBy(List<Change> changes) {
    return savedInEachArchetype(changes).stream().mapToLong(Long::longValue).sum();
  }

  /** The same for each archetype with the types; none if one would not fit a chunk. */
  List<Long> savedInEachArchetype(List<Change> changes) {
    Map<String, Integer> values = new HashMap<>();
    Map<String, Integer> columns = new HashMap<>();
    for (Change change : changes) {
      if (change instanceof Change.Values(TypeInfo type, int buckets)) {
        values.put(type.name(), buckets);
      } else if (change instanceof Change.Unshare(TypeInfo type)) {
        values.put(type.name(), 1);
        columns.putIfAbsent(type.name(), type.size().orElse(Change.Unshare.INDEX_BYTES));
      } else if (change instanceof Change.Size(TypeInfo type, int bytes)) {
        columns.put(type.name(), bytes);
      }
    }
    Set<ArchetypeInfo> holders = new HashSet<>();
    values.keySet().forEach(type -> holders.addAll(context.whatIf.holdersOf(type)));
    List<Long> savings = new ArrayList<>();
    for (ArchetypeInfo archetype : holders) {
      if (RuleContext.isSized(archetype)) {
        int capacity = capacityWith(archetype, columns);
        if (capacity == 0) {
          return List.of();
        }
        long saved = archetype.chunks() - archetype.totals().holeChunks().orElse(0);
        for (long entities : segments(archetype, values)) {
          saved -= Math.ceilDiv(entities, capacity);
        }
        savings.add(context.bytesOf(saved));
      }
    }
    return savings;
  }

  private int capacityWith(ArchetypeInfo archetype, Map<String, Integer> columns) {
    List<TypeInfo> types = archetype.types();
    int[] sizes = new int[types.size()];
    Arrays.setAll(
        sizes,
        i -> columns.getOrDefault(types.get(i).name(), types.get(i).bytesPerEntity().getAsInt()));
    return context.census.rules().layOut(CapacitySteps.capOf(types), sizes).capacity();
  }

  private Collection<Long> segments(ArchetypeInfo archetype, Map<String, Integer> values) {
    Map<List<Integer>, Long> entities = new HashMap<>();
    for (int segment = 0; segment < archetype.segments().getAsInt(); segment++) {
      List<Integer> ids = new ArrayList<>(archetype.sharedValuesOf(segment));
      for (int i = 0; i < ids.size(); i++) {
        Integer buckets = values.get(archetype.sharedTypes().get(i).name());
        ids.set(i, buckets == null ? ids.get(i) : ranks.getOrDefault(ids.get(i), 0) % buckets);
      }
      entities.merge(ids, archetype.entitiesInSegment(segment), Long::sum);
    }
    return entities.values();
  }
}
