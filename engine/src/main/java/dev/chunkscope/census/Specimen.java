package dev.chunkscope.census;

import dev.chunkscope.census.build.SpecimenData;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One entity, described just well enough to predict what copies of it would cost. */
public sealed interface Specimen permits SpecimenData {
  /** The id of its archetype. */
  String archetypeId();

  /** The ids of its shared values, in the order of its archetype's shared types. */
  List<Integer> sharedValues();

  /** The length of each of its buffers, by type name, in name order. */
  Map<String, Integer> bufferLengths();

  /** The other entities that are cloned with it; an empty optional if the source cannot tell. */
  Optional<List<Specimen>> linked();
}
