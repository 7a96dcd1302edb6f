package dev.chunkscope.census.build;

import dev.chunkscope.census.Specimen;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One entity, described just well enough to predict what copies of it would cost. */
public record SpecimenData(
    String archetypeId,
    List<Integer> sharedValues,
    Map<String, Integer> bufferLengths,
    Optional<List<Specimen>> linked)
    implements Specimen {

  public SpecimenData {
    sharedValues = List.copyOf(sharedValues);
    bufferLengths =
        bufferLengths.isEmpty()
            ? Map.of()
            : Collections.unmodifiableMap(new TreeMap<>(bufferLengths));
    linked = linked.map(List::copyOf);
  }
}
