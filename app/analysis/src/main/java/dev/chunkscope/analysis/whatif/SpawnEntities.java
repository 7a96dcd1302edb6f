package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.List;

/** Adds copies of an archetype's first entity, and of the entities that are cloned with it. */
final class SpawnEntities {
  private final Draft draft;

  SpawnEntities(Draft draft) {
    this.draft = draft;
  }

  void spawn(Change.Spawn spawn) {
    ArchetypeInfo archetype = draft.world.requireArchetype(spawn.archetypeId());
    if (archetype.isMeta()) {
      throw new RefusedException(Refusal.NotAllowed.COPY_OF_META);
    }
    if (archetype.chunks() == 0) {
      throw new RefusedException(Refusal.NotAllowed.NOTHING_TO_COPY);
    }
    if (archetype.types().stream().anyMatch(TypeInfo::isCleanupMarker)) {
      throw new RefusedException(Refusal.NotAllowed.COPY_OF_DESTROYED);
    }
    if (archetype.firstEntity().isEmpty()
        && archetype.buffers().stream().anyMatch(buffers -> buffers.groups().size() > 1)) {
      draft.notes.add(
          "The source describes no single entity, so copies get the commonest lengths.");
    }
    Specimen root = Instances.specimenOf(archetype);
    copy(archetype, root, Instances.typesOf(archetype), spawn.count());
    // Only the root's list is followed, not those of its members.
    List<Specimen> members = root.linked().orElse(List.of());
    for (Specimen member : members) {
      ArchetypeInfo of = draft.world.requireArchetype(member.archetypeId());
      copy(of, member, Instances.typesOfMember(of), spawn.count());
    }
    if (!members.isEmpty()) {
      draft.notes.add(
          "Each copy brings %s with it.".formatted(Units.count(members.size(), "linked entity")));
    } else if (root.linked().isEmpty()
        && archetype.types().stream().anyMatch(TypeInfo::isLinkedEntityList)) {
      draft.notes.add("Linked children are not included: the source does not tell which they are.");
    }
  }

  private void copy(ArchetypeInfo archetype, Specimen original, List<TypeInfo> types, long count) {
    if (original.sharedValues().size() != archetype.sharedTypes().size()) {
      throw new RefusedException(
          new Refusal.UnknownFigure(archetype.types(), "that entity's shared values"));
    }
    draft.putNew(Instances.clones(draft.census.rules(), archetype, original, count).as(types));
  }
}
