package dev.chunkscope.source.sketch;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.input.Fields;
import dev.chunkscope.input.Node;
import dev.chunkscope.text.Units;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads and checks the items under {@code entities}. */
final class GroupReader {
  private static final int MAX = Integer.MAX_VALUE;

  private final SketchTypes types;

  GroupReader(SketchTypes types) {
    this.types = types;
  }

  Group read(Node item) {
    Fields fields = item.fields("count", "with", "shared", "maybe", "buffers");
    int count = fields.require("count").integer(0, MAX);
    Set<ComponentType> always = new LinkedHashSet<>();
    fields.items("with").forEach(name -> always.add(types.named(name)));

    Set<ComponentType> maybe = new LinkedHashSet<>();
    for (Node name : fields.items("maybe")) {
      ComponentType type = types.named(name);
      if (always.contains(type)) {
        throw name.error(name.text() + " is under both \"with\" and \"maybe\". Keep one.");
      }
      if (!maybe.add(type)) {
        throw name.error(name.text() + " is given twice.");
      }
    }

    Map<ComponentType, Integer> shared =
        byType(fields.entries("shared"), ComponentKind.SHARED, values -> values.integer(1, MAX));
    Map<ComponentType, List<Group.Run>> buffers =
        byType(fields.entries("buffers"), ComponentKind.BUFFER, lengths -> runs(lengths, count));
    always.addAll(shared.keySet());
    always.addAll(buffers.keySet());
    always.removeAll(maybe);
    if (maybe.stream().anyMatch(SketchTypes::isDestroyed)) {
      throw item.error(
          "Destroyed cannot be under \"maybe\". Give destroyed entities a group of their own.");
    }
    if (always.stream().anyMatch(SketchTypes::isDestroyed)
        && (always.size() == 1
            || !Stream.concat(always.stream(), maybe.stream())
                .allMatch(type -> type.cleanup() || SketchTypes.isDestroyed(type)))) {
      throw item.error(
          "a destroyed entity has one or more types with \"cleanup: true\", and no others.");
    }
    return new Group(item, count, List.copyOf(always), shared, List.copyOf(maybe), buffers);
  }

  private <V> Map<ComponentType, V> byType(
      List<Node.Entry> entries, ComponentKind kind, Function<Node, V> reader) {
    Map<ComponentType, V> values = new LinkedHashMap<>();
    for (Node.Entry entry : entries) {
      Node name = entry.key();
      ComponentType type = types.named(name);
      if (type.kind() != kind) {
        throw name.error(
            "%s is of kind %s. Only a type declared with \"kind: %s\" can be listed here."
                .formatted(name.text(), type.kind().label(), kind.label()));
      }
      if (values.put(type, reader.apply(entry.value())) != null) {
        throw name.error(name.text() + " is given twice.");
      }
    }
    return values;
  }

  private static List<Group.Run> runs(Node lengths, int count) {
    if (!lengths.isMapping()) {
      return List.of(new Group.Run(lengths.integer(0, MAX), count));
    }
    List<Group.Run> runs =
        lengths.entries().stream()
            .map(run -> new Group.Run(run.key().integer(0, MAX), run.value().integer(0, MAX)))
            .toList();
    long listed = runs.stream().mapToLong(Group.Run::entities).sum();
    if (listed != count) {
      throw lengths.error(
          "these lengths are for %s, but the count is %s."
              .formatted(Units.count(listed, "entity"), Units.count(count)));
    }
    return runs;
  }
}
