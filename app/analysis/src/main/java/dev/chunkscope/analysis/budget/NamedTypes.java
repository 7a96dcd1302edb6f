package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.naming.TypeLookup;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds the types that a budget names, in the worlds of one source. */
final class NamedTypes {
  private final Map<Census, TypeLookup> lookups = new LinkedHashMap<>();

  NamedTypes(List<Census> worlds) {
    worlds.forEach(world -> lookups.put(world, new TypeLookup(world.types())));
  }

  /**
   * A world's type of this name; empty if only other worlds have it.
   *
   * @throws InputException if no world has it, or it could be one of several
   */
  Optional<TypeInfo> find(Census world, String name, String place) {
    String where = lookups.size() == 1 ? "in " + world.name() : "in every world";
    try {
      Optional<TypeInfo> type = Objects.requireNonNull(lookups.get(world)).find(name);
      if (type.isEmpty() && lookups.values().stream().allMatch(it -> it.find(name).isEmpty())) {
        List<String> known =
            lookups.values().stream().flatMap(it -> it.shortNames().stream()).distinct().toList();
        throw new InputException(Suggestions.unknown("component", name, known));
      }
      return type;
    } catch (InputException e) {
      throw new InputException(place + ": " + where + ", " + e.getMessage(), e);
    }
  }
}
