package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds tags that stand for one choice, as Red, Green and Blue do: no entity has two, and nearly
 * all have one. Without that second test, rare tags that merely have not met would pass.
 */
public final class ExclusiveTags {
  /** Fewer tags than this are as well made enableable, which keeps the queries for them. */
  private static final int MIN_TAGS = 4;

  /** The share of the archetypes that must have one of the tags. */
  private static final double MIN_COVER = 0.8;

  private ExclusiveTags() {}

  /** Each such set among these types, in the order of the types. */
  public static List<List<TypeInfo>> among(
      List<TypeInfo> types, List<ArchetypeInfo> archetypes, WhatIf whatIf) {
    // The tags of one choice each have few of the archetypes, and one that combines has half.
    List<TypeInfo> left =
        types.stream()
            .filter(type -> type.is(ComponentKind.TAG) && !type.enableable())
            .sorted(Comparator.comparingInt(type -> whatIf.holdersOf(type.name()).size()))
            .collect(Collectors.toCollection(ArrayList::new));
    List<List<TypeInfo>> choices = new ArrayList<>();
    while (left.size() >= MIN_TAGS) {
      Set<TypeInfo> choice = new HashSet<>();
      Set<ArchetypeInfo> covered = new HashSet<>();
      for (TypeInfo tag : left) {
        List<ArchetypeInfo> holders = whatIf.holdersOf(tag.name());
        if (holders.stream().noneMatch(covered::contains)) {
          choice.add(tag);
          covered.addAll(holders);
        }
      }
      long cover = archetypes.stream().filter(covered::contains).count();
      if (choice.size() < MIN_TAGS || cover < MIN_COVER * archetypes.size()) {
        break;
      }
      choices.add(types.stream().filter(choice::contains).toList());
      left.removeIf(choice::contains);
    }
    return choices;
  }
}
