package dev.chunkscope.analysis.naming;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The start of a family's names: a few of the types that all its members have. */
final class Stem {
  private static final int USUAL_LENGTH = 3;

  /** What says most about an entity comes first: a tag such as Boss, then its data. */
  private static final List<ComponentKind> KIND_ORDER =
      List.of(
          ComponentKind.TAG,
          ComponentKind.DATA,
          ComponentKind.MANAGED,
          ComponentKind.BUFFER,
          ComponentKind.SHARED,
          ComponentKind.CHUNK);

  /** What nearly anything in a game has, and so says little about what an entity is. */
  private static final Set<String> COMMONPLACE =
      Set.of(
          "Position",
          "Translation",
          "Rotation",
          "Scale",
          "Transform",
          "Velocity",
          "Speed",
          "Health",
          "Expiry",
          "Lifetime");

  private static final Comparator<TypeInfo> READING_ORDER =
      Comparator.comparingInt(Stem::vagueness)
          .thenComparingInt(type -> type.kind().map(KIND_ORDER::indexOf).orElse(1))
          .thenComparingInt(type -> -type.bytesPerEntity().orElse(0))
          .thenComparing(TypeInfo::name);

  private final List<TypeInfo> common;
  private final List<TypeInfo> shown = new ArrayList<>();

  Stem(List<TypeInfo> common) {
    this.common = common;
  }

  /** The chosen types, in reading order. */
  List<TypeInfo> shown() {
    return shown.stream().sorted(READING_ORDER).toList();
  }

  /** Gives each stem its rarest types, and then more until stems of different types differ. */
  static void choose(List<Stem> stems) {
    Comparator<TypeInfo> rarestFirst = rarestFirst(holders(stems));
    Map<List<String>, List<Stem>> alike = new LinkedHashMap<>();
    for (Stem stem : stems) {
      boolean allEnableable = stem.common.stream().allMatch(TypeInfo::enableable);
      stem.common.stream()
          .filter(type -> allEnableable || !type.enableable())
          .sorted(rarestFirst)
          .limit(USUAL_LENGTH)
          .forEach(stem.shown::add);
      List<String> names = stem.shown.stream().map(TypeInfo::name).toList();
      alike.computeIfAbsent(names, _ -> new ArrayList<>()).add(stem);
    }
    Deque<List<Stem>> clashes = new ArrayDeque<>(alike.values());
    while (!clashes.isEmpty()) {
      List<Stem> clash = clashes.pop();
      if (clash.size() > 1) {
        clashes.addAll(tellApart(clash));
      }
    }
  }

  /** Adds to each stem one type that not all have, and returns the groups that chose the same. */
  private static Collection<List<Stem>> tellApart(List<Stem> clash) {
    Map<String, Integer> holders = holders(clash);
    Comparator<TypeInfo> rarestFirst = rarestFirst(holders);
    Map<String, List<Stem>> byChoice = new LinkedHashMap<>();
    for (Stem stem : clash) {
      stem.common.stream()
          .filter(type -> holders.getOrDefault(type.name(), 0) < clash.size())
          .min(rarestFirst)
          .ifPresent(
              type -> {
                stem.shown.add(type);
                byChoice.computeIfAbsent(type.name(), _ -> new ArrayList<>()).add(stem);
              });
    }
    return byChoice.values();
  }

  private static Map<String, Integer> holders(List<Stem> stems) {
    Map<String, Integer> holders = new HashMap<>();
    stems.forEach(stem -> stem.common.forEach(type -> holders.merge(type.name(), 1, Integer::sum)));
    return holders;
  }

  private static Comparator<TypeInfo> rarestFirst(Map<String, Integer> holders) {
    return Comparator.comparingInt(Stem::vagueness)
        .thenComparingInt(type -> holders.getOrDefault(type.name(), 0))
        .thenComparing(READING_ORDER);
  }

  /**
   * How little a type tells. A developer knows the game's own types best, then the engine's, and a
   * bare hash not at all. An enableable type is as often off as on, so it would mislead.
   */
  private static int vagueness(TypeInfo type) {
    if (type.enableable()) {
      return 4;
    } else if (!type.isNamed()) {
      return 3;
    } else if (type.isBuiltIn()) {
      return 2;
    }
    return COMMONPLACE.contains(type.shortName()) ? 1 : 0;
  }
}
