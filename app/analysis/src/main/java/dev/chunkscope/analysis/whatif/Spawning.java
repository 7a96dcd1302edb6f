package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Locale;

/** Adds copies of an archetype's first entity, and of the entities that are cloned with it. */
final class Spawning {
  private static final int FEWEST_ID_DIGITS = 4;

  private final Draft draft;

  Spawning(Draft draft) {
    this.draft = draft;
  }

  void spawn(Change.Spawn spawn) {
    ArchetypeInfo archetype = find(spawn.archetype());
    if (archetype.chunks() == 0 || archetype.isMeta()) {
      throw new InputException(
          archetype.isMeta()
              ? "meta entities come with chunks, and cannot be spawned."
              : "that archetype has no entity to copy.");
    }
    if (archetype.firstEntity().isEmpty()
        && archetype.buffers().stream().anyMatch(buffers -> buffers.groups().size() > 1)) {
      draft.notes.add(
          "The source describes no single entity, so copies get the commonest lengths.");
    }
    Specimen root = Instances.specimenOf(archetype);
    copy(root, spawn.count());
    List<Specimen> linked = root.linked().orElse(List.of());
    linked.forEach(child -> copy(child, spawn.count()));
    if (!linked.isEmpty()) {
      draft.notes.add(
          "Each copy brings %s with it.".formatted(Units.count(linked.size(), "linked entity")));
    } else if (root.linked().isEmpty()
        && archetype.types().stream().anyMatch(type -> type.shortName().startsWith("Linked"))) {
      draft.notes.add("Linked children are not included: the source does not tell which they are.");
    }
  }

  private ArchetypeInfo find(String typed) {
    return draft.census.archetype(typed).orElseGet(() -> findLoosely(typed));
  }

  private ArchetypeInfo findLoosely(String typed) {
    ArchetypeNames names = ArchetypeNames.of(draft.census);
    List<ArchetypeInfo> all = draft.census.archetypes();
    String prefix = typed.toLowerCase(Locale.ROOT);
    List<ArchetypeInfo> fits =
        all.stream()
            .filter(
                it ->
                    names.nameOf(it).equalsIgnoreCase(typed)
                        || (prefix.length() >= FEWEST_ID_DIGITS && it.id().startsWith(prefix)))
            .toList();
    if (fits.size() != 1) {
      throw new InputException(
          fits.isEmpty()
              ? Suggestions.unknown("archetype", typed, all.stream().map(names::nameOf).toList())
              : "several archetypes have an id that starts so. Give more of it.");
    }
    return fits.getFirst();
  }

  private void copy(Specimen specimen, long count) {
    ArchetypeInfo archetype = draft.census.archetype(specimen.archetypeId()).orElseThrow();
    if (specimen.sharedValues().size() != archetype.sharedTypes().size()) {
      throw new InputException("the source does not tell that entity's shared values.");
    }
    List<TypeInfo> types = Instances.typesOf(archetype);
    draft.put(Population.alike(types, specimen.sharedValues(), specimen.bufferLengths(), count));
  }
}
