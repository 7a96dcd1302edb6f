package dev.chunkscope.source.capture;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.input.Progress;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An entry of a capture's {@code worlds}. */
final class WorldDraft {
  private static final List<String> KEYS =
      List.of(
          "name",
          "frame",
          "baked",
          "notes",
          "rules",
          "types",
          "sharedValues",
          "archetypes",
          "outside",
          "activity");

  private final Place place;
  private String name = "World";
  private long frame;
  private boolean baked;
  private List<String> notes = List.of();
  private ChunkRules rules = ChunkRules.STANDARD;
  private List<TypeDraft> types = List.of();
  private List<ValueDraft> values = List.of();
  private List<ArchetypeDraft> archetypes = List.of();
  private OutsideMemory outside = OutsideMemoryData.NONE;
  private List<Activity> activity = List.of();

  WorldDraft(JsonCursor in, Progress progress) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "name" -> name = in.text();
            case "frame" -> frame = in.amount();
            case "baked" -> baked = in.flag();
            case "notes" -> notes = in.list(JsonCursor::text);
            case "rules" -> rules = new RulesDraft(in).build();
            case "types" -> types = in.list(TypeDraft::new);
            case "sharedValues" -> values = in.list(ValueDraft::new);
            case "archetypes" ->
                archetypes =
                    in.list(
                        item -> {
                          progress.report("Reading the capture", item.place().line(), 0);
                          return new ArchetypeDraft(item);
                        });
            case "outside" -> outside = OutsideJson.read(in);
            case "activity" -> activity = List.of(ActivityJson.read(in));
            default -> throw new AssertionError(key);
          }
        });
  }

  Census build() {
    DeclaredIds declared =
        new DeclaredIds(types, archetypes.stream().map(ArchetypeDraft::typeIds).toList());
    values.forEach(value -> declared.declare(value.build(declared), value.place));
    List<ArchetypeTypes> resolved =
        archetypes.stream().map(archetype -> archetype.resolveTypes(declared, rules)).toList();
    Map<String, Integer> indexById = new HashMap<>();
    List<ArchetypeInfo> built = new ArrayList<>();
    long heapBytes = 0;
    for (ArchetypeDraft draft : archetypes) {
      ArchetypeTypes own = resolved.get(built.size());
      Integer twin = indexById.put(own.shape().id(), built.size());
      if (twin != null) {
        throw draft.place.error(
            "archetype %s has the same types as archetype %s. List their chunks together."
                .formatted(built.size(), twin));
      }
      built.add(draft.build(own, resolved, declared, rules));
      heapBytes += built.getLast().totals().heapBufferBytes();
      if (heapBytes > Limits.MAX_AMOUNT) {
        throw place.error("the world's buffers are larger than any memory.");
      }
    }
    return new CensusBuilder(name, rules)
        .frame(frame)
        .baked(baked)
        .archetypes(built)
        .sharedValues(declared.values())
        .outside(outside)
        .activity(activity)
        .notes(
            Stream.concat(
                    notes.stream(),
                    noteOnCapacities(built).filter(note -> !notes.contains(note)).stream())
                .toList())
        .build();
  }

  private static Optional<String> noteOnCapacities(List<ArchetypeInfo> archetypes) {
    long differing =
        archetypes.stream()
            .filter(
                archetype ->
                    archetype
                        .layout()
                        .filter(layout -> layout.capacity() != archetype.capacity().orElse(0))
                        .isPresent())
            .count();
    return differing == 0
        ? Optional.empty()
        : Optional.of(
            "The capacity that the capture states for %s is not the one that its sizes and rules give. The stated one is shown, but predictions follow the sizes and rules."
                .formatted(Units.count(differing, "archetype")));
  }
}
