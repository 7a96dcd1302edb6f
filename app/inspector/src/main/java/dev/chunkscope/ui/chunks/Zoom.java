package dev.chunkscope.ui.chunks;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The part of a world that the Chunks view fills its room with. */
sealed interface Zoom {
  /** Everything, as a treemap. */
  record World() implements Zoom {}

  /** The family of this archetype, as a treemap. */
  record Family(ArchetypeInfo member) implements Zoom {}

  /** These archetypes, with a cell for each chunk. They may be of an earlier census. */
  record Cells(String name, List<ArchetypeInfo> archetypes) implements Zoom {}

  /** The chunks that hold a shared value, with a cell for each. */
  record WithValue(int valueId) implements Zoom {}

  /** What it is called in the trail of links over the map. */
  default String nameIn(AnalysedCensus analysed) {
    Census census = analysed.census();
    return switch (this) {
      case World _ -> "Whole world";
      case Family(ArchetypeInfo member) ->
          census
              .archetype(member.id())
              .map(now -> analysed.names().familyOf(now).label())
              .orElse("Family");
      case Cells cells -> cells.name();
      case WithValue(int id) ->
          "Only "
              + census.sharedValues().stream()
                  .filter(value -> value.id() == id)
                  .findFirst()
                  .map(analysed::nameOf)
                  .orElse("one value");
    };
  }

  /** Its archetypes that match the filter, as they are in this census. */
  default List<ArchetypeInfo> archetypesIn(AnalysedCensus analysed) {
    return switch (this) {
      case World _, WithValue _ -> analysed.matching();
      case Family(ArchetypeInfo member) ->
          matching(
              analysed,
              analysed
                  .census()
                  .archetype(member.id())
                  .map(now -> analysed.names().familyOf(now).members())
                  .orElse(List.of()));
      case Cells cells -> matching(analysed, cells.archetypes());
    };
  }

  private static List<ArchetypeInfo> matching(AnalysedCensus analysed, List<ArchetypeInfo> wanted) {
    Set<String> ids = wanted.stream().map(ArchetypeInfo::id).collect(Collectors.toSet());
    return analysed.matching().stream().filter(archetype -> ids.contains(archetype.id())).toList();
  }
}
