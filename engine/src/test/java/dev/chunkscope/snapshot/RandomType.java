package dev.chunkscope.snapshot;

import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** The declaration of a component, made up at random, and the changes that a game might make. */
final class RandomType {
  private static final List<String> FIELD_TYPES =
      List.of(
          "boolean", "byte", "char", "short", "int", "long", "float", "double", "Entity", "enum");

  /** Java's widening conversions. */
  private static final Map<String, List<String>> WIDER =
      Map.of(
          "byte", List.of("short", "int", "long", "float", "double"),
          "char", List.of("int", "long", "float", "double"),
          "short", List.of("int", "long", "float", "double"),
          "int", List.of("long", "float", "double"),
          "long", List.of("float", "double"),
          "float", List.of("double"));

  private static final List<ComponentKind> SINGLE_KINDS =
      List.of(ComponentKind.DATA, ComponentKind.SHARED, ComponentKind.CHUNK);

  String name;
  ComponentKind kind;
  Map<String, String> fields = new LinkedHashMap<>();
  List<String> constants = new ArrayList<>(List.of("A", "B", "C"));
  int inline;
  int maxPerChunk;
  boolean enableable;
  boolean cleanup;

  /** Whether it lacks a field that it had before. */
  boolean lostField;

  RandomType(String name, Random random) {
    this.name = name;
    kind = random.nextInt(4) == 0 ? ComponentKind.BUFFER : pick(SINGLE_KINDS, random);
    for (int left = random.nextInt(kind == ComponentKind.DATA ? 0 : 1, 4); left > 0; left--) {
      fields.put("f" + left, pick(FIELD_TYPES, random));
    }
    inline = random.nextInt(5);
    enableable = isPerEntity() && random.nextBoolean();
    cleanup = kind != ComponentKind.CHUNK && random.nextInt(5) == 0;
  }

  private RandomType(RandomType other) {
    name = other.name;
    kind = other.kind;
    fields.putAll(other.fields);
    inline = other.inline;
    enableable = other.enableable;
    cleanup = other.cleanup;
  }

  /** This type after up to three changes. */
  RandomType changed(Random random, boolean mayLose) {
    RandomType next = new RandomType(this);
    for (int left = random.nextInt(4); left > 0; left--) {
      next.change(random, mayLose, "g" + left);
    }
    next.lostField = !next.fields.keySet().containsAll(fields.keySet());
    return next;
  }

  private void change(Random random, boolean mayLose, String newField) {
    List<String> names = new ArrayList<>(fields.keySet());
    Collections.shuffle(names, random);
    switch (random.nextInt(mayLose ? 12 : 10)) {
      case 0 -> fields.put(newField, pick(FIELD_TYPES, random));
      case 1 -> names.forEach(field -> fields.put(field, fields.remove(field)));
      case 2 ->
          fields.replaceAll((_, type) -> pick(WIDER.getOrDefault(type, List.of(type)), random));
      case 3 -> {
        constants.add("N" + constants.size());
        Collections.shuffle(constants, random);
      }
      case 4 -> inline = random.nextInt(9);
      case 5 -> maxPerChunk = random.nextInt(1, 40);
      case 6 -> enableable = isPerEntity();
      case 7 -> cleanup = kind != ComponentKind.CHUNK;
      case 8, 9 -> {
        if (kind != ComponentKind.BUFFER && !enableable && !fields.isEmpty()) {
          kind = pick(SINGLE_KINDS.subList(0, cleanup ? 2 : 3), random);
        }
      }
      case 10 -> name += "r";
      default -> {
        if (names.size() > 1) {
          fields.remove(names.getFirst());
        }
      }
    }
  }

  private boolean isPerEntity() {
    return kind == ComponentKind.DATA || kind == ComponentKind.BUFFER;
  }

  String enumName() {
    return name + "Enum";
  }

  String declaration() {
    String marks =
        switch (kind) {
              case SHARED -> "@Shared ";
              case CHUNK -> "@ChunkComponent ";
              case BUFFER -> "@BufferElement(inlineCapacity = " + inline + ") ";
              default -> "";
            }
            + (enableable ? "@Enableable " : "")
            + (cleanup ? "@Cleanup " : "")
            + (maxPerChunk > 0 ? "@MaxPerChunk(" + maxPerChunk + ") " : "");
    String components =
        fields.entrySet().stream()
            .map(it -> it.getValue().replace("enum", enumName()) + " " + it.getKey())
            .collect(Collectors.joining(", "));
    return "%srecord %s(%s) {}%n".formatted(marks, name, components)
        + (fields.containsValue("enum")
            ? "enum %s { %s }%n".formatted(enumName(), String.join(", ", constants))
            : "");
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
