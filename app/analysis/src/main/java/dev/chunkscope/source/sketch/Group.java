package dev.chunkscope.source.sketch;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.input.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One item under {@code entities}. Its combinations turn like an odometer: the first shared type
 * turns fastest, then the next, then each {@code maybe} type.
 *
 * @param place where it was written, for errors
 * @param always the types that all its entities have
 * @param shared how many values each shared type takes, in the order written
 * @param buffers the lengths of each buffer type, in the order written
 */
record Group(
    Node place,
    int count,
    List<ComponentType> always,
    Map<ComponentType, Integer> shared,
    List<ComponentType> maybe,
    Map<ComponentType, List<Run>> buffers) {

  /** So many entities in a row have a buffer of this length. */
  record Run(int length, int entities) {}

  /** What one entity has: its types, and the number of its value of each shared type. */
  record Combination(List<ComponentType> types, Map<ComponentType, Integer> values) {}

  /** Gives each entity in turn its length of one buffer type. */
  static final class Lengths {
    final ComponentType type;
    private final Iterator<Run> runs;
    private int length;
    private int left;

    private Lengths(ComponentType type, List<Run> runs) {
      this.type = type;
      this.runs = runs.iterator();
    }

    int next() {
      while (left == 0) {
        Run run = runs.next();
        length = run.length();
        left = run.entities();
      }
      left--;
      return length;
    }
  }

  /** The lengths of each buffer type, from the first entity on. */
  List<Lengths> lengths() {
    return buffers.entrySet().stream()
        .map(type -> new Lengths(type.getKey(), type.getValue()))
        .toList();
  }

  /** After how many entities the combinations repeat; the count, if they never do. */
  int period() {
    return stride(maybe.size());
  }

  /** How many of the first {@code entities} have a type that the group lists. */
  long holders(ComponentType type, long entities) {
    int wheel = maybe.indexOf(type);
    if (wheel < 0 || entities == 0) {
      return entities;
    }
    long stride = stride(wheel);
    return entities / (2 * stride) * stride + Math.max(0, entities % (2 * stride) - stride);
  }

  /** The entities made before this wheel of {@code maybe} first turns, or else the count. */
  private int stride(int wheel) {
    long stride = Math.min(count, 1L << Math.min(wheel, Integer.SIZE));
    for (int values : shared.values()) {
      stride = Math.min(count, stride * values);
    }
    return (int) stride;
  }

  Combination combinationOf(int entity) {
    int turns = entity;
    Map<ComponentType, Integer> digits = new HashMap<>();
    for (Map.Entry<ComponentType, Integer> wheel : shared.entrySet()) {
      digits.put(wheel.getKey(), turns % wheel.getValue());
      turns /= wheel.getValue();
    }
    List<ComponentType> types = new ArrayList<>(always);
    for (int wheel = 0; wheel < maybe.size() && turns > 0; wheel++, turns /= 2) {
      if (turns % 2 == 1) {
        types.add(maybe.get(wheel));
      }
    }
    Map<ComponentType, Integer> values = new LinkedHashMap<>();
    for (ComponentType type : types) {
      if (type.kind() == ComponentKind.SHARED) {
        values.put(type, digits.getOrDefault(type, 0));
      }
    }
    return new Combination(types, values);
  }
}
