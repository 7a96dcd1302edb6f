package dev.chunkscope.internal.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Gives each type of a world a name of its own: the declared one or, among namesakes, that of its
 * class. A second namesake renames the first, so names and archetype ids do not depend on order.
 */
final class TypeNames {
  private static final Comparator<StoredType> WITHOUT_CLASS_THEN_BUILT_IN =
      Comparator.comparing((StoredType type) -> !type.className.isEmpty())
          .thenComparing(type -> type.builtIn == null);

  private final Map<String, List<StoredType>> byDeclaredName = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Consumer<StoredType> renamed;

  TypeNames(Consumer<StoredType> renamed) {
    this.renamed = renamed;
  }

  List<StoredType> declaredAs(String name) {
    return byDeclaredName.getOrDefault(name, List.of());
  }

  void add(StoredType type) {
    List<StoredType> namesakes = free(type);
    namesakes.add(type);
    assign(namesakes);
  }

  void remove(StoredType type) {
    List<StoredType> namesakes = free(type);
    namesakes.remove(type);
    assign(namesakes);
  }

  /** For a type that has a new class. */
  void update(StoredType type) {
    assign(free(type));
  }

  private List<StoredType> free(StoredType type) {
    List<StoredType> namesakes =
        byDeclaredName.computeIfAbsent(type.description.name(), _ -> new ArrayList<>(1));
    namesakes.forEach(namesake -> taken.remove(namesake.name));
    return namesakes;
  }

  private void assign(List<StoredType> namesakes) {
    List<StoredType> ranked = namesakes.stream().sorted(WITHOUT_CLASS_THEN_BUILT_IN).toList();
    for (StoredType type : ranked) {
      boolean plain =
          ranked.size() == 1
              || type.className.isEmpty()
              || (type.builtIn != null && type == ranked.getFirst());
      String wanted = plain ? type.description.name() : type.className;
      // Two class loaders can each have a class of one name.
      String name = wanted;
      for (int nth = 2; !taken.add(name); nth++) {
        name = wanted + "#" + nth;
      }
      if (!name.equals(type.name)) {
        type.rename(name);
        renamed.accept(type);
      }
    }
  }
}
