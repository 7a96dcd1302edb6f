package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.SpecimenData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What prefabs become when they are instantiated. */
public final class Instances {
  private Instances() {}

  /** The types of an archetype's copies: its own, without Prefab. */
  public static List<TypeInfo> typesOf(ArchetypeInfo archetype) {
    return archetype.types().stream().filter(it -> !it.isPrefabTag()).toList();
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
        Specimen first = specimenOf(prefab);
        crowds.add(
            Population.alike(prefab.types(), first.sharedValues(), first.bufferLengths(), count)
                .settle(census.rules()));
      }
    }
    return CensusBuilder.like(census)
        .archetypes(crowds)
        .sharedValues(census.sharedValues())
        .build();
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
