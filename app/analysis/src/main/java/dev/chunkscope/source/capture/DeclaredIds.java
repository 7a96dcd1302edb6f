package dev.chunkscope.source.capture;

import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.census.build.WellKnownTypes;
import dev.chunkscope.input.Suggestions;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The types and shared values of one world, which the rest of it refers to by id. */
final class DeclaredIds {
  private final Map<String, TypeData> types = new LinkedHashMap<>();
  private final Map<String, List<TypeData>> typesInAnyCase =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Integer, SharedValue> values = new HashMap<>();

  DeclaredIds(List<TypeDraft> typeDrafts, List<List<String>> archetypes) {
    boolean unityWorld =
        WellKnownTypes.isUnityWorld(typeDrafts.stream().map(TypeDraft::figures).toList());
    Set<String> cleanup = besideTheCleanupMarker(typeDrafts, archetypes);
    for (TypeDraft draft : typeDrafts) {
      TypeData type = draft.build(unityWorld, cleanup.contains(draft.id()));
      typesInAnyCase.computeIfAbsent(draft.id().strip(), _ -> new ArrayList<>()).add(type);
      if (types.put(draft.id(), type) != null) {
        throw draft.place.error(
            "two types go by "
                + Suggestions.quoted(draft.id())
                + ". Give one an \"id\" of its own.");
      }
    }
  }

  /** A destroyed entity has only cleanup types left, so a capture need not say which they are. */
  private static Set<String> besideTheCleanupMarker(
      List<TypeDraft> typeDrafts, List<List<String>> archetypes) {
    Set<String> markers =
        typeDrafts.stream()
            .filter(TypeDraft::isUnstatedCleanupMarker)
            .map(TypeDraft::id)
            .collect(Collectors.toSet());
    return archetypes.stream()
        .filter(ids -> ids.stream().anyMatch(markers::contains))
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }

  void declare(SharedValue value, Place place) {
    if (values.put(value.id(), value) != null) {
      throw place.error("two shared values have the id " + value.id() + ".");
    }
  }

  /**
   * The type with this id; or else the only one whose id differs in letter case or outer spaces.
   */
  TypeData type(String id, Place place) {
    TypeData exact = types.get(id);
    if (exact != null) {
      return exact;
    }
    List<TypeData> alike = typesInAnyCase.getOrDefault(id.strip(), List.of());
    if (alike.size() != 1) {
      throw place.error(Suggestions.unknown("type", id, types.keySet()));
    }
    return alike.getFirst();
  }

  /**
   * Checks the ids of a chunk's values. One that was not declared takes the type of its position.
   */
  void use(List<Integer> ids, List<TypeInfo> sharedTypes, Place place) {
    if (ids.size() != sharedTypes.size()) {
      throw place.error(
          "\"shared\" needs one id for each of the archetype's %s, and has %s."
              .formatted(Units.count(sharedTypes.size(), "shared type"), ids.size()));
    }
    for (int i = 0; i < ids.size(); i++) {
      TypeInfo type = sharedTypes.get(i);
      SharedValue value =
          values.computeIfAbsent(
              ids.get(i), id -> new SharedValueData(id, type, textFor(id), false));
      if (!value.type().equals(type)) {
        throw place.error(
            "shared value %s is used for both %s and %s. Number the values of all types together."
                .formatted(value.id(), value.type().name(), type.name()));
      }
    }
  }

  Collection<SharedValue> values() {
    return values.values();
  }

  static String textFor(int id) {
    return "value " + id;
  }
}
