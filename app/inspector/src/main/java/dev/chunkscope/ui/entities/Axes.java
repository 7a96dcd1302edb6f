package dev.chunkscope.ui.entities;

import dev.chunkscope.tooling.FieldName;
import dev.chunkscope.tooling.NumberField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fields that place a dot. An axis without a field is the entity's index. */
record Axes(Optional<FieldName> x, Optional<FieldName> y) {
  /** No fields: the entities stand in rows, in the order of their indices. */
  static final Axes BY_INDEX = new Axes(Optional.empty(), Optional.empty());

  private static final Pattern POSITION =
      Pattern.compile("(?i)position|translation|location|(\\b|_)pos(\\b|_)");
  private static final Pattern TRANSFORM = Pattern.compile("(?i)transform|localtoworld");
  private static final Pattern COORDINATE = Pattern.compile("(?i)(.*\\.)?[xyz]");

  /**
   * The position, if the world has one, seen from the side on which the entities spread most. Else
   * the coordinates that most entities have.
   */
  static Axes likeliestOf(List<NumberField> fields) {
    Map<String, List<NumberField>> vectors = new LinkedHashMap<>();
    for (NumberField field : fields) {
      if (field.entities() > 0 && COORDINATE.matcher(field.name().field()).matches()) {
        String name = field.name().toString();
        vectors
            .computeIfAbsent(name.substring(0, name.length() - 1), _ -> new ArrayList<>())
            .add(field);
      }
    }
    return vectors.values().stream()
        .filter(vector -> vector.size() >= 2)
        .max(
            Comparator.<List<NumberField>, Boolean>comparing(it -> isNamed(it, POSITION))
                .thenComparing(it -> isNamed(it, TRANSFORM))
                .thenComparingLong(it -> it.getFirst().entities()))
        .map(Axes::widestTwoOf)
        .orElse(BY_INDEX);
  }

  /** Whether both measure the same thing, so that a step along either must look as long. */
  boolean keepsShape() {
    return x.map(FieldName::type).equals(y.map(FieldName::type))
        && Stream.concat(x.stream(), y.stream())
            .allMatch(it -> COORDINATE.matcher(it.field()).matches());
  }

  private static boolean isNamed(List<NumberField> vector, Pattern name) {
    return name.matcher(vector.getFirst().name().toString()).find();
  }

  private static Axes widestTwoOf(List<NumberField> vector) {
    List<NumberField> kept = new ArrayList<>(vector);
    while (kept.size() > 2) {
      kept.remove(
          Collections.min(kept.reversed(), Comparator.comparingDouble(NumberField::spread)));
    }
    return new Axes(Optional.of(kept.getFirst().name()), Optional.of(kept.getLast().name()));
  }
}
