package dev.chunkscope.analysis.naming;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the types that a user names: by full or short name, in any letter case. */
public final class TypeLookup {
  private final Map<String, List<TypeInfo>> byFoldedName = new HashMap<>();
  private final List<TypeInfo> types;

  public TypeLookup(Collection<? extends TypeInfo> types) {
    this.types = List.copyOf(types);
    for (TypeInfo type : types) {
      for (String name : new HashSet<>(List.of(fold(type.name()), fold(type.shortName())))) {
        byFoldedName.computeIfAbsent(name, _ -> new ArrayList<>()).add(type);
      }
    }
  }

  /**
   * The type of this name. An exact spelling wins over one that differs in case, and a chunk
   * component over the plain copy that its meta entities hold.
   *
   * @throws InputException if the name fits several types
   */
  public Optional<TypeInfo> find(String typed) {
    List<TypeInfo> fits = byFoldedName.getOrDefault(fold(typed), List.of());
    fits = narrow(fits, type -> type.name().equals(typed));
    fits = narrow(fits, type -> type.shortName().equals(typed));
    List<String> names = fits.stream().map(TypeInfo::name).distinct().toList();
    if (names.size() > 1) {
      throw new InputException(
          "%s could be %s. Give the full name."
              .formatted(Suggestions.quoted(typed), String.join(" or ", names)));
    }
    return narrow(fits, type -> type.is(ComponentKind.CHUNK)).stream().findFirst();
  }

  /**
   * The type of this name.
   *
   * @throws InputException if there is none, with the nearest name, or if there are several
   */
  public TypeInfo require(String typed) {
    return find(typed)
        .orElseThrow(
            () -> new InputException(Suggestions.unknown("component", typed, shortNames())));
  }

  /** The short names of all the types, each once. */
  public List<String> shortNames() {
    return types.stream().map(TypeInfo::shortName).distinct().toList();
  }

  private static List<TypeInfo> narrow(List<TypeInfo> fits, Predicate<TypeInfo> preferred) {
    List<TypeInfo> fewer = fits.stream().filter(preferred).toList();
    return fewer.isEmpty() ? fits : fewer;
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
