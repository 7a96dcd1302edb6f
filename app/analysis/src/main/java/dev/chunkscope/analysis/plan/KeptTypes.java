package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.whatif.TypedTypes;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.InputException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the types that a user wants a plan to leave alone. */
public final class KeptTypes {
  private KeptTypes() {}

  /**
   * The full names of the types in these lists. Each need be in only one of the worlds.
   *
   * @throws InputException if an item fits no type
   */
  public static Set<String> named(List<String> lists, List<Census> worlds) {
    TypedTypes names =
        new TypedTypes(
            worlds.stream().flatMap(world -> world.types().stream()).distinct().toList());
    return lists.stream()
        .flatMap(list -> names.typesIn(list).stream())
        .map(TypeInfo::name)
        .collect(Collectors.toUnmodifiableSet());
  }
}
