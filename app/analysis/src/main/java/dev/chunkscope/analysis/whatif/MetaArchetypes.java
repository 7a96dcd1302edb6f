package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Keeps one meta entity for each chunk that has chunk components, as the engine does. */
final class MetaArchetypes {
  private final ChunkRules rules;

  /** By the sorted names of the chunk components that they hold. */
  private final Map<List<String>, ArchetypeInfo> existing = new HashMap<>();

  private final TypeInfo header;

  MetaArchetypes(Census census) {
    rules = census.rules();
    header =
        census.types().stream()
            .filter(TypeInfo::isChunkHeader)
            .findFirst()
            .orElse(TypeData.CHUNK_HEADER);
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (archetype.chunks() > 0 && archetype.isMeta()) {
        existing.put(
            names(archetype.types().stream().filter(it -> !it.isChunkHeader()).toList()),
            archetype);
      }
    }
  }

  /** Adds to a replacement the meta archetypes that change with it. */
  void follow(Replacement replacement) {
    Map<List<String>, Long> gained = new LinkedHashMap<>();
    Map<List<String>, List<TypeInfo>> components = new HashMap<>();
    Set<List<String>> unlisted = new HashSet<>();
    for (ArchetypeInfo gone : withChunkComponents(replacement.gone().values())) {
      List<TypeInfo> types = chunkComponents(gone);
      gained.merge(names(types), (long) -gone.chunks(), Long::sum);
      components.put(names(types), types);
      // A source that lists no meta archetype for these gets none in its prediction either.
      if (!existing.containsKey(names(types))) {
        unlisted.add(names(types));
      }
    }
    for (ArchetypeInfo made : withChunkComponents(replacement.made().values())) {
      List<TypeInfo> types = chunkComponents(made);
      gained.merge(names(types), (long) made.chunks(), Long::sum);
      components.put(names(types), types);
    }
    gained.keySet().removeAll(unlisted);
    gained.forEach(
        (names, chunks) ->
            rebuild(replacement, names, components.getOrDefault(names, List.of()), chunks));
  }

  private void rebuild(
      Replacement replacement, List<String> names, List<TypeInfo> components, long gained) {
    List<TypeInfo> types = new ArrayList<>(List.of(header));
    components.forEach(type -> types.add(Rewriter.asPlain(TypeData.from(type))));
    ArchetypeInfo before = existing.get(names);
    Population after = Population.alike(types, List.of(), gained);
    if (before != null) {
      // A compaction of the meta archetype itself may have replaced it already.
      ArchetypeInfo now =
          Objects.requireNonNullElse(replacement.made().remove(before.id()), before);
      replacement.gone().put(before.id(), before);
      if (gained < 0) {
        after = Population.alike(types, List.of(), before.entities() + gained);
      } else {
        Population arriving = after;
        after = Population.of(now).as(types);
        after.addNew(arriving);
      }
    }
    if (after.entities() > 0) {
      ArchetypeInfo settled = after.settle(rules);
      replacement.made().put(settled.id(), settled);
    }
  }

  private static List<ArchetypeInfo> withChunkComponents(Collection<ArchetypeInfo> archetypes) {
    List<ArchetypeInfo> found = new ArrayList<>();
    for (ArchetypeInfo archetype : archetypes) {
      for (TypeInfo type : archetype.types()) {
        if (type.is(ComponentKind.CHUNK)) {
          found.add(archetype);
          break;
        }
      }
    }
    return found;
  }

  private static List<TypeInfo> chunkComponents(ArchetypeInfo archetype) {
    return archetype.types().stream().filter(type -> type.is(ComponentKind.CHUNK)).toList();
  }

  private static List<String> names(List<TypeInfo> types) {
    return types.stream().map(TypeInfo::name).sorted().toList();
  }
}
