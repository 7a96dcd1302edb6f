package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.SpecimenData;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What prefabs become when they are instantiated. */
public final class Instances {
  private Instances() {}

  /**
   * The types of an archetype's copies. They get neither Prefab nor cleanup types, and with the
   * omit-links tag, neither that tag nor the list of linked entities.
   */
  public static List<TypeInfo> typesOf(ArchetypeInfo archetype) {
    List<TypeInfo> types = typesOfMember(archetype);
    return types.stream().anyMatch(TypeInfo::isOmitLinksTag)
        ? types.stream().filter(it -> !it.isOmitLinksTag() && !it.isLinkedEntityList()).toList()
        : types;
  }

  /** The types of the copies of an entity that is cloned as a member of a linked group. */
  static List<TypeInfo> typesOfMember(ArchetypeInfo archetype) {
    return archetype.types().stream().filter(it -> !it.isPrefabTag() && !it.isCleanup()).toList();
  }

  /**
   * A census of nothing but this many copies of each prefab whose figures are known. The copies
   * keep the Prefab tag, which takes no space, so each archetype has the id of its prefab.
   */
  public static Census ofEachPrefab(Census census, int count) {
    List<ArchetypeInfo> crowds = new ArrayList<>();
    for (ArchetypeInfo prefab : census.archetypes()) {
      if (prefab.isPrefab()
          && prefab.chunks() > 0
          && prefab.layout().isPresent()
          && prefab.segments().isPresent()) {
        crowds.add(
            clones(census.rules(), prefab, specimenOf(prefab), count).settle(census.rules()));
      }
    }
    return CensusBuilder.like(census)
        .archetypes(crowds)
        .sharedValues(census.sharedValues())
        .build();
  }

  /** Clones of one entity, with all its types. */
  static Population clones(
      ChunkRules rules, ArchetypeInfo archetype, Specimen original, long count) {
    return Population.alike(
        archetype.types(),
        original.sharedValues(),
        buffer ->
            BufferCounts.clones(
                original.bufferLengths().getOrDefault(buffer.name(), 0),
                buffer.inlineCapacity().orElse(0),
                rules.bufferPolicy(),
                count),
        count);
  }

  /** The first entity; if none is described, the first chunk's values and the commonest lengths. */
  static Specimen specimenOf(ArchetypeInfo archetype) {
    if (archetype.firstEntity().isPresent()) {
      return archetype.firstEntity().get();
    }
    Map<String, Integer> lengths = new HashMap<>();
    for (BufferLengths buffers : archetype.buffers()) {
      buffers.groups().stream()
          .max(Comparator.comparingLong(BufferLengths.Group::count))
          .ifPresent(commonest -> lengths.put(buffers.type().name(), commonest.length()));
    }
    List<Integer> values =
        archetype.segments().isPresent()
            ? archetype.sharedValuesOf(archetype.segmentOf(0))
            : List.of();
    return new SpecimenData(archetype.id(), values, lengths, Optional.empty());
  }
}
