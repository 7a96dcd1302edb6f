package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import java.util.List;
import java.util.Locale;

/** Finds the archetypes that a user names in a change. */
final class TypedArchetypes {
  private static final int MIN_ID_DIGITS = 4;

  private TypedArchetypes() {}

  /** The id of the archetype with this id, this start of an id, or this name. */
  static String idOf(String typed, Census census) {
    if (census.archetype(typed).isPresent()) {
      return typed;
    }
    ArchetypeNames names = ArchetypeNames.of(census);
    List<ArchetypeInfo> all = census.archetypes();
    String prefix = typed.toLowerCase(Locale.ROOT);
    List<ArchetypeInfo> fits =
        all.stream()
            .filter(
                it ->
                    names.nameOf(it).equalsIgnoreCase(typed)
                        || (prefix.length() >= MIN_ID_DIGITS && it.id().startsWith(prefix)))
            .toList();
    if (fits.size() != 1) {
      throw new InputException(
          fits.isEmpty()
              ? Suggestions.unknown("archetype", typed, all.stream().map(names::nameOf).toList())
              : "several archetypes have an id that starts so. Give more of it.");
    }
    return fits.getFirst().id();
  }
}
