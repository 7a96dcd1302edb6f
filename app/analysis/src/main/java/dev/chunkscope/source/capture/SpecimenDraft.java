package dev.chunkscope.source.capture;

import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.build.SpecimenData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** An archetype's {@code firstEntity}, or one of the entities that are linked to it. */
final class SpecimenDraft {
  private static final List<String> KEYS = List.of("archetype", "shared", "buffers", "linked");

  private final Place place;
  private OptionalInt archetype = OptionalInt.empty();
  private List<Integer> shared = List.of();
  private Map<String, Integer> buffers = Map.of();
  private Optional<List<SpecimenDraft>> linked = Optional.empty();

  SpecimenDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "archetype" -> archetype = OptionalInt.of(in.natural());
            case "shared" -> shared = in.list(JsonCursor::natural);
            case "buffers" -> buffers = in.map(JsonCursor::natural);
            case "linked" -> linked = Optional.of(in.list(SpecimenDraft::new));
            default -> throw new AssertionError(key);
          }
        });
  }

  /** Resolves the first entity of an archetype. */
  Specimen build(ArchetypeTypes own, List<ArchetypeTypes> all, DeclaredIds declared) {
    declared.use(shared, own.sharedTypes(), place);
    Map<String, Integer> lengths = new HashMap<>();
    buffers.forEach((id, length) -> lengths.put(own.buffer(id, declared, place).name(), length));
    return new SpecimenData(
        own.shape().id(),
        shared,
        lengths,
        linked.map(
            members -> members.stream().map(member -> member.buildLinked(all, declared)).toList()));
  }

  private Specimen buildLinked(List<ArchetypeTypes> all, DeclaredIds declared) {
    if (archetype.orElse(all.size()) >= all.size()) {
      throw place.error(
          "a linked entity needs an \"archetype\": its place in the list, from 0 to "
              + (all.size() - 1)
              + ".");
    }
    return build(all.get(archetype.getAsInt()), all, declared);
  }
}
