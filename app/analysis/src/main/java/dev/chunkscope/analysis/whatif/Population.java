package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities of one archetype, counted by their shared values and the state of their buffers. */
final class Population {
  private static final long MAX_CHUNKS = 5_000_000;

  /** Shared types come last, by name, so that equal archetypes list their values alike. */
  final List<TypeInfo> types;

  private final List<String> sharedNames;
  private final Map<List<Integer>, Long> segments = new LinkedHashMap<>();

  /** By buffer type. The counts fall short where a source gave no lengths. */
  private final Map<String, Map<BufferState, Long>> buffers = new HashMap<>();

  private long entities;

  /**
   * The chunks that the entities are in, until a change makes them move. Its segments are the first
   * of {@link #segments}, in their order.
   */
  private @Nullable ArchetypeInfo home;

  private Population(List<? extends TypeInfo> unordered) {
    types = new ArrayList<>(unordered);
    types.sort(Comparator.comparing(type -> type.is(ComponentKind.SHARED) ? type.name() : ""));
    sharedNames = sharedNames(types);
  }

  /** Entities with empty buffers. Values are in the order of the shared ones among the types. */
  static Population alike(List<? extends TypeInfo> types, List<Integer> values, long count) {
    return alike(types, values, Population::emptyBuffer, count);
  }

  /** Entities that are all alike, with these buffers. */
  static Population alike(
      List<? extends TypeInfo> types,
      List<Integer> values,
      Function<TypeInfo, BufferState> bufferOf,
      long count) {
    Population population = new Population(types);
    population.addSegment(sharedNames(types), values, count);
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER)) {
        population.addBuffers(type.name(), bufferOf.apply(type), count);
      }
    }
    return population;
  }

  /** Counts an archetype's entities. */
  static Population of(ArchetypeInfo archetype) {
    Population population = new Population(archetype.types());
    population.home = archetype;
    int segments =
        archetype
            .segments()
            .orElseThrow(() -> population.unknown("which of its chunks share their values"));
    if (archetype
        .layout()
        .filter(it -> it.capacity() != archetype.capacity().orElse(0))
        .isPresent()) {
      throw population.unknown("why its capacity is not the one that its sizes give");
    }
    List<String> names = sharedNames(archetype.types());
    for (int segment = 0; segment < segments; segment++) {
      population.addSegment(
          names, archetype.sharedValuesOf(segment), archetype.entitiesInSegment(segment));
    }
    if (archetype.totals().strandedBuffers().isEmpty()) {
      throw population.unknown("the lengths of its spilled buffers");
    }
    for (BufferLengths lengths : archetype.buffers()) {
      for (BufferLengths.Group group : lengths.groups()) {
        population.addBuffers(lengths.type().name(), BufferState.of(group), group.count());
      }
    }
    return population;
  }

  long entities() {
    return entities;
  }

  /** The same entities with other types. They gain no shared type, and new buffers are empty. */
  Population as(List<? extends TypeInfo> newTypes) {
    Population changed = new Population(newTypes);
    changed.addNew(this);
    changed.home = home != null && hasSameColumnsAs(changed) ? home : null;
    return changed;
  }

  /** The same entities, with the values of one shared type replaced. */
  Population withValues(String type, IntUnaryOperator replacement) {
    Population changed = as(types);
    int at = sharedNames.indexOf(type);
    changed.segments.clear();
    segments.forEach(
        (values, count) -> {
          List<Integer> replaced = new ArrayList<>(values);
          replaced.set(at, replacement.applyAsInt(values.get(at)));
          changed.segments.merge(replaced, count, Long::sum);
        });
    changed.home = changed.segments.size() == segments.size() ? home : null;
    return changed;
  }

  /** Changes each buffer of one type, whose lengths the source must have given. */
  void changeBuffers(TypeInfo type, UnaryOperator<BufferState> change) {
    if (!knowsLengths(type)) {
      throw unknown("the lengths of " + type.shortName());
    }
    Map<BufferState, Long> changed = new HashMap<>();
    buffersOf(type)
        .forEach((buffer, count) -> changed.merge(change.apply(buffer), count, Long::sum));
    buffers.put(type.name(), changed);
  }

  /** Takes in the entities of another archetype. All of them are then packed anew. */
  void merge(Population other) {
    addNew(other);
    home = null;
  }

  /** Takes in new entities, which have all of these shared types. They fill free slots first. */
  void addNew(Population other) {
    other.segments.forEach((values, count) -> addSegment(other.sharedNames, values, count));
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER)) {
        Map<BufferState, Long> counts =
            other.has(type.name())
                ? other.buffersOf(type)
                : Map.of(emptyBuffer(type), other.entities);
        counts.forEach((buffer, count) -> addBuffers(type.name(), buffer, count));
      }
    }
  }

  /** Lays the entities into chunks: those that they are in if they have not moved, or new ones. */
  ArchetypeInfo settle(ChunkRules rules) {
    ArchetypeShape shape = new ArchetypeShape(rules, types);
    int capacity =
        shape.layout().orElseThrow(() -> unknown("the size of " + firstUnsized())).capacity();
    if (capacity == 0) {
      throw new RefusedException(new Refusal.DoesNotFit(rules, types));
    }
    if (entities / capacity > MAX_CHUNKS) {
      throw new RefusedException(new Refusal.TooManyChunks(types, MAX_CHUNKS));
    }
    ArchetypeBuilder archetype = new ArchetypeBuilder(shape);
    long spilled = 0;
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER) && knowsLengths(type)) {
        List<BufferLengths.Group> groups = new ArrayList<>();
        buffersOf(type).forEach((buffer, count) -> groups.add(buffer.times(count)));
        BufferLengths lengths = new BufferLengthsData(type, groups);
        archetype.buffers(lengths);
        spilled += lengths.spilled();
      }
    }
    Packing packing = new Packing(archetype, capacity, segments, spilled);
    if (home != null && home.capacity().orElse(0) == capacity) {
      packing.keepChunksOf(home);
    }
    packing.addChunksForTheRest();
    return archetype.build();
  }

  private boolean has(String name) {
    return types.stream().anyMatch(type -> type.name().equals(name));
  }

  private boolean hasSameColumnsAs(Population other) {
    Map<String, TypeInfo> theirs = new HashMap<>();
    other.types.forEach(type -> theirs.put(type.name(), type));
    for (TypeInfo mine : types) {
      TypeInfo same = theirs.remove(mine.name());
      if (same == null
          || !same.kind().equals(mine.kind())
          || !same.bytesPerEntity().equals(mine.bytesPerEntity())) {
        return false;
      }
    }
    return theirs.isEmpty();
  }

  private Map<BufferState, Long> buffersOf(TypeInfo type) {
    return buffers.getOrDefault(type.name(), Map.of());
  }

  private boolean knowsLengths(TypeInfo buffer) {
    return buffersOf(buffer).values().stream().mapToLong(Long::longValue).sum() == entities;
  }

  private void addSegment(List<String> names, List<Integer> values, long count) {
    List<Integer> kept =
        names.equals(sharedNames)
            ? values
            : sharedNames.stream().map(name -> values.get(names.indexOf(name))).toList();
    segments.merge(kept, count, Long::sum);
    entities += count;
  }

  private void addBuffers(String type, BufferState buffer, long count) {
    buffers.computeIfAbsent(type, _ -> new HashMap<>()).merge(buffer, count, Long::sum);
  }

  private static BufferState emptyBuffer(TypeInfo type) {
    return BufferState.empty(type.inlineCapacity().orElse(0));
  }

  private static List<String> sharedNames(List<? extends TypeInfo> types) {
    return types.stream()
        .filter(type -> type.is(ComponentKind.SHARED))
        .map(TypeInfo::name)
        .toList();
  }

  private String firstUnsized() {
    return types.stream()
        .filter(type -> type.bytesPerEntity().isEmpty())
        .findFirst()
        .orElseThrow()
        .shortName();
  }

  private RefusedException unknown(String figure) {
    return new RefusedException(new Refusal.UnknownFigure(types, figure));
  }
}
