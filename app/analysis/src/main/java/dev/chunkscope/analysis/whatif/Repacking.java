package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.input.InputException;
import dev.chunkscope.layout.ChunkRules;
import java.util.HashMap;
import java.util.LinkedHashMap;

/** Moves a world's entities into chunks of other rules. */
public final class Repacking {
  private Repacking() {}

  /**
   * The same entities and buffers, packed anew.
   *
   * @throws InputException if an entity does not fit a chunk of these rules
   */
  public static Census under(ChunkRules rules, Census census) {
    Replacement replacement = new Replacement(new HashMap<>(), new LinkedHashMap<>());
    try {
      for (ArchetypeInfo archetype : census.archetypes()) {
        if (archetype.chunks() > 0 && !archetype.isMeta()) {
          replacement.made().put(archetype.id(), Population.of(archetype).settle(rules));
        }
      }
      new MetaArchetypes(new CensusBuilder(census.name(), rules).build()).follow(replacement);
    } catch (RefusedException refused) {
      throw new InputException(refused.reason.message(), refused);
    }
    return new CensusBuilder(census.name(), rules)
        .archetypes(replacement.made().values())
        .sharedValues(census.sharedValues())
        .outside(census.outside())
        .build();
  }
}
