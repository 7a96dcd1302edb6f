package dev.chunkscope.source.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BytePart;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everything that a census tells, as lines of text, so that two can be compared. */
public final class CensusDump {
  private CensusDump() {}

  public static List<String> of(Census census) {
    List<Object> facts =
        new ArrayList<>(
            List.of(
                census.name(),
                census.frame(),
                census.baked(),
                census.notes(),
                census.rules(),
                census.outside(),
                census.activity(),
                census.totals(),
                census.types()));
    census
        .sharedValues()
        .forEach(
            value ->
                facts.add(List.of(value, census.chunksWith(value), census.entitiesWith(value))));
    for (ArchetypeInfo archetype : census.archetypes()) {
      facts.add(
          List.of(
              archetype.id(),
              archetype.types(),
              archetype.capacity(),
              archetype.totals(),
              archetype.buffers(),
              archetype.firstEntity()));
      for (int chunk = 0; chunk < archetype.chunks(); chunk++) {
        Object values =
            archetype.segments().isPresent()
                ? archetype.sharedValuesOf(archetype.segmentOf(chunk))
                : "unknown";
        facts.add(List.of(archetype.entitiesIn(chunk), archetype.spillsIn(chunk), values));
      }
    }
    return facts.stream().map(String::valueOf).toList();
  }

  /** Fails unless the census can be read all through, and its figures are possible ones. */
  public static void assertSound(Census census) {
    assertThat(of(census)).isNotEmpty();
    Totals totals = census.totals();
    assertThat(Stream.of(BytePart.values()).mapToLong(totals::bytesOf))
        .allMatch(bytes -> bytes >= 0 && bytes <= totals.allocatedBytes());
    assertThat(totals.heapBufferBytes()).isNotNegative();
    assertThat(census.archetypes()).extracting(ArchetypeInfo::id).doesNotHaveDuplicates();
  }
}
