package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities of one archetype, counted by their shared values and the state of their buffers. */
final class Population {
  private static final long MAX_CHUNKS = 5_000_000;

  private final List<TypeInfo> types;

  /** For each buffer type. The counts fall short where a source gave no lengths. */
  private final Map<String, BufferCounts> buffers = new HashMap<>();

  private SegmentCounts segments;
  private long entities;

  /**
   * The chunks that the entities are in, until a change makes them move. Its segments are the first
   * of {@link #segments}, in their order.
   */
  private @Nullable ArchetypeInfo home;

  private Population(List<? extends TypeInfo> types, SegmentCounts segments, long entities) {
    this.types = new ArrayList<>(types);
    this.segments = segments;
    this.entities = entities;
  }

  /** Entities with empty buffers. Values are in the order of the shared ones among the types. */
  static Population alike(List<? extends TypeInfo> types, List<Integer> values, long count) {
    return alike(types, values, type -> BufferCounts.empty(type, count), count);
  }

  /** Entities that are all alike, with these buffers. */
  static Population alike(
      List<? extends TypeInfo> types,
      List<Integer> values,
      Function<TypeInfo, BufferCounts> buffersOf,
      long count) {
    Population population = new Population(types, SegmentCounts.one(types, values, count), count);
    population.setBuffers(buffersOf);
    return population;
  }

  /** Counts an archetype's entities. */
  static Population of(ArchetypeInfo archetype) {
    List<TypeInfo> types = archetype.types();
    if (archetype.segments().isEmpty()) {
      throw unknown(types, "which of its chunks share their values");
    }
    if (archetype.layout().isPresent()
        && archetype.layout().get().capacity() != archetype.capacity().orElse(0)) {
      throw unknown(types, "why its capacity is not the one that its sizes give");
    }
    if (archetype.totals().strandedBuffers().isEmpty()) {
      throw unknown(types, "the lengths of its spilled buffers");
    }
    Population population =
        new Population(types, SegmentCounts.of(archetype), archetype.entities());
    population.home = archetype;
    population.setBuffers(_ -> BufferCounts.NONE);
    for (BufferLengths lengths : archetype.buffers()) {
      population.buffers.put(lengths.type().name(), BufferCounts.of(lengths));
    }
    return population;
  }

  List<TypeInfo> types() {
    return Collections.unmodifiableList(types);
  }

  long entities() {
    return entities;
  }

  boolean hasAny(Set<String> names) {
    for (TypeInfo type : types) {
      if (names.contains(type.name())) {
        return true;
      }
    }
    return false;
  }

  /** Its types, but for those of these names. */
  List<TypeInfo> typesWithout(Set<String> names) {
    List<TypeInfo> rest = new ArrayList<>(types);
    rest.removeIf(type -> names.contains(type.name()));
    return rest;
  }

  /** The same entities with other types. They gain no shared type, and new buffers are empty. */
  Population as(List<TypeInfo> newTypes) {
    Population changed = new Population(newTypes, segments.by(newTypes), entities);
    changed.setBuffers(this::buffersOrEmpty);
    changed.home = home != null && hasSameColumnsAs(newTypes) ? home : null;
    return changed;
  }

  /** Alters one of its types, whose name and kind stay, so that it is the same archetype. */
  void alter(TypeInfo altered) {
    for (int at = 0; at < types.size(); at++) {
      if (types.get(at).name().equals(altered.name())) {
        TypeInfo was = types.set(at, altered);
        home = was.bytesPerEntity().equals(altered.bytesPerEntity()) ? home : null;
      }
    }
  }

  /** Replaces the values of one shared type. */
  void replaceValues(String type, IntUnaryOperator replacement) {
    int before = segments.size();
    segments = segments.withValues(type, replacement);
    home = segments.size() == before ? home : null;
  }

  /** Changes the buffers of one type, whose lengths the source must have given. */
  void changeBuffers(TypeInfo type, UnaryOperator<BufferCounts> change) {
    BufferCounts counts = buffersOrEmpty(type);
    if (counts.buffers != entities) {
      throw unknown(types, "the lengths of " + type.shortName());
    }
    buffers.put(type.name(), change.apply(counts));
  }

  /** Takes in the entities of another archetype. All of them are then packed anew. */
  void merge(Population other) {
    addNew(other);
    home = null;
  }

  /** Takes in new entities, which have all of these shared types. They fill free slots first. */
  void addNew(Population other) {
    segments.addAll(other.segments);
    setBuffers(type -> buffersOrEmpty(type).plus(other.buffersOrEmpty(type)));
    entities += other.entities;
  }

  /** Lays the entities into chunks: those that they are in if they have not moved, or new ones. */
  ArchetypeInfo settle(ChunkRules rules) {
    ArchetypeShape shape = new ArchetypeShape(rules, types);
    int capacity =
        shape
            .layout()
            .orElseThrow(() -> unknown(types, "the size of " + firstUnsized()))
            .capacity();
    if (capacity == 0) {
      throw new RefusedException(new Refusal.DoesNotFit(rules, types));
    }
    if (entities / capacity > MAX_CHUNKS) {
      throw new RefusedException(new Refusal.TooManyChunks(types, MAX_CHUNKS));
    }
    ArchetypeBuilder archetype = new ArchetypeBuilder(shape);
    long spilled = 0;
    for (TypeInfo type : types) {
      BufferCounts counts =
          type.is(ComponentKind.BUFFER) ? buffersOrEmpty(type) : BufferCounts.NONE;
      if (counts.buffers == entities) {
        BufferLengths lengths = counts.as(type);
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

  private void setBuffers(Function<TypeInfo, BufferCounts> buffersOf) {
    for (TypeInfo type : types) {
      if (type.is(ComponentKind.BUFFER)) {
        buffers.put(type.name(), buffersOf.apply(type));
      }
    }
  }

  private BufferCounts buffersOrEmpty(TypeInfo type) {
    BufferCounts counts = buffers.get(type.name());
    return counts == null ? BufferCounts.empty(type, entities) : counts;
  }

  private boolean hasSameColumnsAs(List<TypeInfo> others) {
    if (others.size() != types.size()) {
      return false;
    }
    Map<String, TypeInfo> mine = new HashMap<>();
    types.forEach(type -> mine.put(type.name(), type));
    for (TypeInfo other : others) {
      TypeInfo same = mine.get(other.name());
      if (same == null
          || !same.kind().equals(other.kind())
          || !same.bytesPerEntity().equals(other.bytesPerEntity())) {
        return false;
      }
    }
    return true;
  }

  private String firstUnsized() {
    return types.stream()
        .filter(type -> type.bytesPerEntity().isEmpty())
        .findFirst()
        .orElseThrow()
        .shortName();
  }

  private static RefusedException unknown(List<TypeInfo> types, String figure) {
    return new RefusedException(new Refusal.UnknownFigure(types, figure));
  }
}
