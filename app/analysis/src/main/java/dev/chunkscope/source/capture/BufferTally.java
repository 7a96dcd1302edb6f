package dev.chunkscope.source.capture;

import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.BufferLengthsData;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects an archetype's buffer lengths, whether they are given by chunk or for all chunks at
 * once.
 */
final class BufferTally {
  private final ArchetypeTypes types;
  private final DeclaredIds declared;
  private final BufferPolicy policy;
  private final Map<TypeInfo, List<BufferLengths.Group>> groups = new LinkedHashMap<>();
  private long spilled;
  private double heapBytes;

  BufferTally(ArchetypeTypes types, DeclaredIds declared, BufferPolicy policy) {
    this.types = types;
    this.declared = declared;
    this.policy = policy;
  }

  /** Adds the buffers of this many entities, and returns how many of them are spilled. */
  long add(Map<String, List<BufferDraft>> buffers, long entities, Place place) {
    long spilledBefore = spilled;
    buffers.forEach(
        (id, drafts) -> {
          TypeInfo type = types.buffer(id, declared, place);
          if (type.bytesPerEntity().isEmpty()) {
            throw place.error(
                "the lengths of "
                    + type.name()
                    + " mean nothing without its \"size\" and \"inline\".");
          }
          List<BufferLengths.Group> more =
              drafts.stream().map(draft -> draft.build(type, policy)).toList();
          requireOneEach(type, more, entities, place);
          groups.computeIfAbsent(type, _ -> new ArrayList<>()).addAll(more);
          for (BufferLengths.Group group : more) {
            spilled += group.spilled() ? group.count() : 0;
            heapBytes +=
                group.spilled()
                    ? (double) group.count() * group.capacity() * type.size().orElseThrow()
                    : 0;
          }
        });
    return spilled - spilledBefore;
  }

  /**
   * The lengths of each type, for an archetype with this many entities and spills in its chunks.
   */
  List<BufferLengths> finish(long entities, long spills, Place place) {
    if (heapBytes > Limits.MAX_AMOUNT) {
      throw place.error("the archetype's buffers are larger than any memory.");
    }
    List<BufferLengths> lengths = new ArrayList<>();
    groups.forEach(
        (type, all) -> {
          requireOneEach(type, all, entities, place);
          lengths.add(new BufferLengthsData(type, all));
        });
    if (spills < spilled) {
      throw place.error(
          "the archetype has %s, but its chunks' \"spills\" add up to %s."
              .formatted(Units.count(spilled, "spilled buffer"), Units.count(spills)));
    }
    return lengths;
  }

  private static void requireOneEach(
      TypeInfo type, List<BufferLengths.Group> groups, long entities, Place place) {
    long buffers = groups.stream().mapToLong(BufferLengths.Group::count).sum();
    if (buffers != entities) {
      throw place.error(
          "%s has %s for %s. Each entity has one."
              .formatted(
                  type.name(), Units.count(buffers, "buffer"), Units.count(entities, "entity")));
    }
  }
}
