package dev.chunkscope.source.capture;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.ArchetypeShape;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** An entry of a world's {@code archetypes}. */
final class ArchetypeDraft {
  private static final List<String> KEYS =
      List.of(
          "types",
          "capacity",
          "chunks",
          "buffers",
          "otherHeapBytes",
          "unknownSegments",
          "firstEntity");

  final Place place;
  private Optional<List<String>> types = Optional.empty();
  private OptionalInt capacity = OptionalInt.empty();
  private List<ChunkDraft> chunks = List.of();
  private Map<String, List<BufferDraft>> buffers = Map.of();
  private long otherHeapBytes;
  private boolean unknownSegments;
  private Optional<SpecimenDraft> firstEntity = Optional.empty();

  ArchetypeDraft(JsonCursor in) {
    place = in.place();
    in.object(
        KEYS,
        key -> {
          switch (key) {
            case "types" -> types = Optional.of(in.list(JsonCursor::name));
            case "capacity" -> capacity = OptionalInt.of(in.integer(1, Limits.MAX_SIZE));
            case "chunks" -> chunks = in.list(ChunkDraft::new);
            case "buffers" -> buffers = BufferDraft.byType(in);
            case "otherHeapBytes" -> otherHeapBytes = in.amount();
            case "unknownSegments" -> unknownSegments = in.flag();
            case "firstEntity" -> firstEntity = Optional.of(new SpecimenDraft(in));
            default -> throw new AssertionError(key);
          }
        });
  }

  List<String> typeIds() {
    return types.orElseThrow(() -> place.error("an archetype needs its \"types\"."));
  }

  ArchetypeTypes resolveTypes(DeclaredIds declared, ChunkRules rules) {
    return ArchetypeTypes.of(typeIds(), declared, rules, place);
  }

  /**
   * Resolves the archetype.
   *
   * @param all the types of all the world's archetypes, {@code own} among them
   */
  ArchetypeInfo build(
      ArchetypeTypes own, List<ArchetypeTypes> all, DeclaredIds declared, ChunkRules rules) {
    ArchetypeBuilder archetype =
        new ArchetypeBuilder(own.shape()).unattributedHeapBytes(otherHeapBytes);
    capacity.ifPresent(archetype::capacity);
    if (unknownSegments) {
      archetype.unknownSegments();
    }
    int room = checkedCapacity(own.shape(), rules);
    BufferTally tally = new BufferTally(own, declared, rules.bufferPolicy());
    long entities = 0;
    long spills = 0;
    for (ChunkDraft chunk : chunks) {
      if (chunk.entities > room) {
        throw chunk.place.error(
            "the chunk has %s entities, but its capacity is %s. Check the sizes and the \"rules\", or state the archetype's \"capacity\"."
                .formatted(chunk.entities, room));
      }
      if (!unknownSegments) {
        declared.use(chunk.shared, own.sharedTypes(), chunk.place);
      }
      int spilled =
          chunk.spills.orElse(
              Math.clamp(
                  tally.add(chunk.buffers, chunk.entities, chunk.place), 0, Integer.MAX_VALUE));
      archetype.chunk(chunk.entities, spilled, chunk.shared);
      entities += chunk.entities;
      spills += spilled;
    }
    tally.add(buffers, entities, place);
    tally.finish(entities, spills, place).forEach(archetype::buffers);
    firstEntity.ifPresent(first -> archetype.firstEntity(first.build(own, all, declared)));
    return archetype.build();
  }

  /** A stated capacity wins over the one that the sizes give, as long as a chunk could hold it. */
  private int checkedCapacity(ArchetypeShape shape, ChunkRules rules) {
    if (shape.layout().isEmpty()) {
      return capacity.orElse(Limits.MAX_SIZE);
    }
    ChunkLayout layout = shape.layout().get();
    if (layout.capacity() == 0) {
      throw place.error(shape.whyNothingFits());
    }
    int room = capacity.orElse(layout.capacity());
    if (room * layout.entityBytes() > rules.chunkBytes()) {
      throw place.error(
          "%s entities of %s B do not fit a chunk of %s B. Check the \"capacity\", the sizes and the \"rules\"."
              .formatted(room, layout.entityBytes(), rules.chunkBytes()));
    }
    return room;
  }
}
