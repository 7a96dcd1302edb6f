package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** The entities of one archetype, counted by shared values and buffer lengths, in no chunks yet. */
final class Population {
  private static final long MOST_CHUNKS = 5_000_000;

  /** Shared types come last, by name, so that equal archetypes list their values alike. */
  final List<TypeInfo> types;

  private final List<String> sharedNames;
  private final Map<List<Integer>, Long> segments = new LinkedHashMap<>();

  /** By buffer type, then by length. The counts fall short where a source gave no lengths. */
  private final Map<String, Map<Integer, Long>> lengths = new HashMap<>();

  private long entities;

  private Population(List<? extends TypeInfo> unordered) {
    types = new ArrayList<>(unordered);
    types.sort(Comparator.comparing(type -> type.is(ComponentKind.SHARED) ? type.name() : ""));
    sharedNames = sharedNames(types);
  }

  /** Entities that are all alike. Values are in the order of the shared ones among the types. */
  static Population alike(
      List<? extends TypeInfo> types,
      List<Integer> values,
      Map<String, Integer> bufferLengths,
      long count) {
    Population population = new Population(types);
    population.addSegment(sharedNames(types), values, count);
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER)) {
        population.addBuffers(type.name(), bufferLengths.getOrDefault(type.name(), 0), count);
      }
    }
    return population;
  }

  /** Lifts an archetype's entities out of its chunks. */
  static Population of(ArchetypeInfo archetype) {
    Population population = new Population(archetype.types());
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
    for (BufferLengths buffers : archetype.buffers()) {
      for (BufferLengths.Group group : buffers.groups()) {
        population.addBuffers(buffers.type().name(), group.length(), group.count());
      }
    }
    return population;
  }

  private boolean has(String name) {
    return types.stream().anyMatch(type -> type.name().equals(name));
  }

  /** The same entities with other types. They gain no shared type, and new buffers are empty. */
  Population as(List<? extends TypeInfo> newTypes) {
    Population changed = new Population(newTypes);
    changed.add(this);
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
    return changed;
  }

  /** Takes in other entities, which have all of these shared types. */
  void add(Population other) {
    other.segments.forEach((values, count) -> addSegment(other.sharedNames, values, count));
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER)) {
        Map<Integer, Long> counts =
            other.has(type.name())
                ? other.lengths.getOrDefault(type.name(), Map.of())
                : Map.of(0, other.entities);
        counts.forEach((length, count) -> addBuffers(type.name(), length, count));
      }
    }
  }

  /** Refuses a change that depends on lengths which the source did not give. */
  void requireLengths(TypeInfo buffer) {
    if (!knowsLengths(buffer)) {
      throw unknown("the lengths of " + buffer.shortName());
    }
  }

  /** Lays the entities into chunks as creating them one by one would. */
  ArchetypeInfo settle(ChunkRules rules) {
    ArchetypeShape shape = new ArchetypeShape(rules, types);
    int capacity =
        shape.layout().orElseThrow(() -> unknown("the size of " + firstUnsized())).capacity();
    if (capacity == 0) {
      throw new InputException(shape.whyNothingFits());
    }
    if (entities / capacity > MOST_CHUNKS) {
      throw new InputException(
          "%s would take more than %s, which is the most that is predicted."
              .formatted(this, Units.count(MOST_CHUNKS, "chunk")));
    }
    ArchetypeBuilder archetype = new ArchetypeBuilder(shape);
    long spilled = 0;
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER) && knowsLengths(type)) {
        BufferLengths buffers = refill(type, rules.bufferPolicy());
        archetype.buffers(buffers);
        spilled += buffers.spilled();
      }
    }
    Packing.fill(archetype, capacity, segments, spilled);
    return archetype.build();
  }

  private BufferLengths refill(TypeInfo type, BufferPolicy policy) {
    int inline = type.inlineCapacity().getAsInt();
    List<BufferLengths.Group> groups = new ArrayList<>();
    lengths
        .getOrDefault(type.name(), Map.of())
        .forEach(
            (length, count) -> {
              int capacity = policy.capacityAfterFilling(inline, length);
              groups.add(new BufferLengthsData.GroupData(length, capacity, length > inline, count));
            });
    return new BufferLengthsData(type, groups);
  }

  private boolean knowsLengths(TypeInfo buffer) {
    Collection<Long> counts = lengths.getOrDefault(buffer.name(), Map.of()).values();
    return counts.stream().mapToLong(Long::longValue).sum() == entities;
  }

  private void addSegment(List<String> names, List<Integer> values, long count) {
    List<Integer> kept =
        names.equals(sharedNames)
            ? values
            : sharedNames.stream().map(name -> values.get(names.indexOf(name))).toList();
    segments.merge(kept, count, Long::sum);
    entities += count;
  }

  private void addBuffers(String type, int length, long count) {
    lengths.computeIfAbsent(type, _ -> new HashMap<>()).merge(length, count, Long::sum);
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

  private InputException unknown(String figure) {
    return new InputException(
        "Cannot predict %s: the source does not tell %s. For a Unity file, give its assemblies."
            .formatted(this, figure));
  }

  @Override
  public String toString() {
    return types.stream()
        .map(TypeInfo::shortName)
        .collect(Collectors.joining(", ", "the archetype [", "]"));
  }
}
