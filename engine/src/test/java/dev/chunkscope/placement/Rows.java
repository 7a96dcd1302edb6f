package dev.chunkscope.placement;

import static java.util.stream.Collectors.joining;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import java.util.List;
import java.util.stream.IntStream;

/** Prints a census as the scripts' results have it: a row for each archetype with chunks. */
final class Rows {
  private Rows() {}

  static List<String> of(Census census) {
    return census.archetypes().stream()
        .filter(archetype -> archetype.chunks() > 0)
        .map(archetype -> row(census, archetype))
        .sorted()
        .toList();
  }

  private static String row(Census census, ArchetypeInfo archetype) {
    String types =
        archetype.types().stream()
            .map(type -> type.name().replace("LinkedEntity", "Links"))
            .filter(name -> !name.equals("ChunkHeader"))
            .sorted()
            .collect(joining("+"));
    return "%s%s capacity=%s spilled=%s heap=%s chunks=%s"
        .formatted(
            archetype.isMeta() ? "meta:" : "",
            types.isEmpty() ? "-" : types,
            archetype.capacity().orElseThrow(),
            archetype.totals().spilledBuffers(),
            archetype.totals().heapBufferBytes(),
            IntStream.range(0, archetype.chunks())
                .mapToObj(chunk -> chunk(census, archetype, chunk))
                .collect(joining(",")));
  }

  private static String chunk(Census census, ArchetypeInfo archetype, int chunk) {
    return archetype.entitiesIn(chunk)
        + archetype.sharedValuesOf(archetype.segmentOf(chunk)).stream()
            .map(id -> census.sharedValue(id).text().replaceAll(".*=(.*)]", ":$1"))
            .collect(joining());
  }
}
