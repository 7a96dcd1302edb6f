package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.naming.TypeLookup;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Predicts changes to one census. Keep it to try several: it indexes the census once. */
public final class WhatIf {
  private final Census census;
  private final TypeLookup types;
  private final Map<String, List<ArchetypeInfo>> holders = new HashMap<>();
  private final MetaArchetypes metas;

  public WhatIf(Census census) {
    this.census = census;
    types = new TypeLookup(census.types());
    metas = new MetaArchetypes(census);
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (archetype.chunks() > 0 && !archetype.isMeta()) {
        for (TypeInfo type : archetype.types()) {
          holders.computeIfAbsent(type.name(), _ -> new ArrayList<>()).add(archetype);
        }
      }
    }
  }

  /** The world as it is. */
  public Census census() {
    return census;
  }

  /** The world's types, by the names that changes may use. */
  public TypeLookup types() {
    return types;
  }

  /** The archetypes with entities that have a type, but for meta archetypes. */
  public List<ArchetypeInfo> holdersOf(String fullName) {
    return Collections.unmodifiableList(holders.getOrDefault(fullName, List.of()));
  }

  /**
   * Predicts the world after these changes, which are applied in the order of {@link ChangeKind}.
   *
   * @throws InputException if a change does not fit the world, or needs a figure that is unknown
   */
  public Prediction predict(List<? extends Change> changes) {
    Draft draft = new Draft(this);
    Rewriter rewriter = new Rewriter(draft);
    for (Change change : changes.stream().sorted(Comparator.comparing(Change::kind)).toList()) {
      try {
        rewriter.apply(change);
      } catch (InputException e) {
        throw new InputException(Changes.commandLine(List.of(change)) + ": " + e.getMessage(), e);
      }
    }
    rewriter.mergeEnableable();
    Replacement replacement = draft.settle();
    if (changes.contains(new Change.Compact())) {
      compact(replacement, draft.notes);
    }
    metas.follow(replacement);
    return new Prediction(census, changes, replacement, draft.newValues, draft.notes);
  }

  private void compact(Replacement replacement, List<String> notes) {
    long unknown = 0;
    for (ArchetypeInfo archetype : census.archetypes()) {
      OptionalLong holes = archetype.totals().holeChunks();
      unknown += holes.isEmpty() && archetype.chunks() > 1 ? 1 : 0;
      if (holes.orElse(0) > 0 && !replacement.gone().containsKey(archetype.id())) {
        replacement.gone().put(archetype.id(), archetype);
        replacement.made().put(archetype.id(), Packing.compact(census.rules(), archetype));
      }
    }
    if (unknown > 0) {
      notes.add(
          "Not compacted, because their capacity or segments are unknown: %s."
              .formatted(Units.count(unknown, "archetype")));
    }
  }
}
