package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.source.unity.file.StoredChunk;
import dev.chunkscope.source.unity.file.StoredType;
import dev.chunkscope.source.unity.types.Trait;
import dev.chunkscope.source.unity.types.UnityType;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An archetype's types in the order of their columns.
 *
 * @param types a {@link StoredType} for each of {@code figures}
 */
record Columns(List<StoredType> types, List<TypeData> figures, ArchetypeShape shape) {
  /** In the file's own order, which is all there is where sizes are unknown. */
  static Columns asListed(List<StoredType> types, SceneTypes known, ChunkRules rules) {
    List<TypeData> figures = types.stream().map(known::figuresOf).toList();
    return new Columns(types, figures, new ArchetypeShape(rules, figures));
  }

  /**
   * In Unity's order. The file already lists the groups of like types in that order, so only the
   * inside of each group is sorted.
   *
   * @param counted the traits by which the package that wrote the file grouped types
   */
  static Columns sorted(
      List<StoredType> listed, SceneTypes known, ChunkRules rules, Set<Trait> counted) {
    List<StoredType> types = new ArrayList<>(listed);
    List<Group> groups = listed.stream().map(type -> Group.of(type, known, counted)).toList();
    Comparator<StoredType> byHash =
        Comparator.comparing(type -> orderOf(type, known), Long::compareUnsigned);
    int start = 0;
    for (int end = 1; end <= types.size(); end++) {
      if (end == types.size() || !groups.get(end).equals(groups.get(start))) {
        if (known.figuresOf(listed.get(start)).bytesPerEntity().orElse(0) > 0) {
          types.subList(start, end).sort(byHash);
        }
        start = end;
      }
    }
    return asListed(types, known, rules);
  }

  private static long orderOf(StoredType type, SceneTypes known) {
    return known
        .definitionOf(type.hash())
        .map(UnityType::forcedOrder)
        .orElse(OptionalLong.empty())
        .orElse(type.hash());
  }

  private record Group(Optional<ComponentKind> kind, List<Trait> traits) {
    static Group of(StoredType type, SceneTypes known, Set<Trait> counted) {
      Set<Trait> traits = known.definitionOf(type.hash()).map(UnityType::traits).orElse(Set.of());
      return new Group(
          known.figuresOf(type).kind(), counted.stream().filter(traits::contains).toList());
    }
  }

  /** The numbers of the columns that are buffers; none if it is not known where they lie. */
  List<Integer> buffers() {
    return IntStream.range(0, shape.layout().isPresent() ? figures.size() : 0)
        .filter(column -> figures.get(column).is(ComponentKind.BUFFER))
        .boxed()
        .toList();
  }

  /** The buffer in a column and slot, if the bytes there are one. */
  Optional<StoredBuffer> bufferAt(
      StoredChunk chunk, Map<Integer, MemorySegment> heap, int column, int slot) {
    return StoredBuffer.at(
        chunk, heap, figures.get(column), shape.layout().orElseThrow().offset(column), slot);
  }

  /** Each entity's value in a column: its struct, or the elements that its buffer holds. */
  List<MemorySegment> valuesIn(StoredChunk chunk, int column) {
    TypeData type = figures.get(column);
    long size = type.size().orElseThrow();
    int offset = shape.layout().orElseThrow().offset(column);
    Map<Integer, MemorySegment> heap = chunk.heapBuffers();
    List<MemorySegment> values = new ArrayList<>();
    for (int slot = 0; slot < chunk.entities(); slot++) {
      if (type.is(ComponentKind.BUFFER)) {
        StoredBuffer buffer = bufferAt(chunk, heap, column, slot).orElseThrow();
        values.add(buffer.elements().asSlice(0, buffer.length() * size));
      } else {
        values.add(chunk.bytes().asSlice(offset + slot * size, size));
      }
    }
    return values;
  }
}
