package dev.chunkscope.placement;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.QueryBuilder;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Runs a script of operations on a world. The README beside the scripts has their language. */
final class Script {
  private final World world;
  private final Map<String, Object> types =
      new HashMap<>(
          Map.of(
              "Prefab", Prefab.class, "Links", LinkedEntity.class, "OmitLinks", OmitLinks.class));
  private final List<Entity> entities = new ArrayList<>();
  private final List<String> printed = new ArrayList<>();

  private Script(World world) {
    this.world = world;
  }

  /** Returns what the script prints. */
  static List<String> run(World world, List<String> lines) {
    Script script = new Script(world);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceAll("#.*", "").strip();
      if (line.equals("check")) {
        script.printed.add("line " + (i + 1));
        script.printed.addAll(Rows.of(world.census()));
      } else if (!line.isEmpty()) {
        script.execute(List.of(line.split("\\s+")));
      }
    }
    return script.printed;
  }

  private void execute(List<String> words) {
    switch (words.getFirst()) {
      case "type" -> types.put(words.get(1), declare(words));
      case "create" ->
          entities.addAll(
              world.createMany(number(words, 1), words.stream().skip(2).map(types::get).toArray()));
      case "query" -> byQuery(query(words.get(1)), words);
      default -> forEach(words.get(1), entity -> byEntity(entity, words));
    }
  }

  private void byEntity(Entity entity, List<String> words) {
    switch (words.getFirst()) {
      case "destroy" -> world.destroy(entity);
      case "clone" -> entities.addAll(world.instantiate(entity, number(words, 2)));
      case "add" -> world.add(entity, component(words, 2));
      case "remove" -> world.remove(entity, types.get(words.get(2)));
      case "link" -> {
        DynamicBuffer<LinkedEntity> links = world.addBuffer(entity, LinkedEntity.class);
        links.add(new LinkedEntity(entity));
        forEach(words.get(2), member -> links.add(new LinkedEntity(member)));
      }
      default -> {
        if (world.has(entity, types.get(words.get(2)))) {
          change(entity, (ComponentType) types.get(words.get(2)), words);
        }
      }
    }
  }

  private void change(Entity entity, ComponentType type, List<String> words) {
    switch (words.getFirst()) {
      case "share" -> world.set(entity, component(words, 2));
      case "enable" -> world.setEnabled(entity, type, number(words, 3) == 1);
      case "push" -> {
        for (int left = number(words, 3); left > 0; left--) {
          world.buffer(entity, type).add(RuntimeValue.zero(type));
        }
      }
      case "cut" -> {
        DynamicBuffer<RuntimeValue> buffer = world.buffer(entity, type);
        buffer.truncate(Math.min(buffer.size(), number(words, 3)));
      }
      case "reserve" -> world.buffer(entity, type).ensureCapacity(number(words, 3));
      case "trim" -> world.buffer(entity, type).trimExcess();
      default -> throw new IllegalArgumentException("Unknown operation: " + words);
    }
  }

  private void byQuery(Query query, List<String> words) {
    switch (words.get(2)) {
      case "destroy" -> query.destroy();
      case "add" -> query.add(component(words, 3));
      case "remove" -> query.remove(types.get(words.get(3)));
      case "share" -> query.set(component(words, 3));
      default -> throw new IllegalArgumentException("Unknown operation: " + words);
    }
  }

  private Query query(String terms) {
    QueryBuilder query = world.query();
    for (String term : terms.split(",", -1)) {
      if (term.startsWith("!")) {
        query.without(types.get(term.substring(1)));
      } else {
        query.with(types.get(term));
      }
    }
    return query.build();
  }

  /** The type at a position, or its shared value if one follows. */
  private Object component(List<String> words, int at) {
    Object type = types.get(words.get(at));
    return words.size() > at + 1
        ? RuntimeValue.zero((ComponentType) type).with("value", number(words, at + 1))
        : type;
  }

  private void forEach(String ids, Consumer<Entity> action) {
    for (String range : ids.split(",", -1)) {
      List<String> parts = List.of(range.split("[-/]"));
      int last = number(parts, Math.min(1, parts.size() - 1));
      for (int id = number(parts, 0); id <= last; id += parts.size() > 2 ? number(parts, 2) : 1) {
        if (id < entities.size() && world.isAlive(entities.get(id))) {
          action.accept(entities.get(id));
        }
      }
    }
  }

  private static ComponentType declare(List<String> words) {
    String name = words.get(1);
    ComponentKind kind = ComponentKind.valueOf(words.get(2).toUpperCase(Locale.ROOT));
    ComponentType type =
        switch (kind) {
          case TAG, MANAGED -> ComponentType.described(name, kind);
          case SHARED ->
              ComponentType.described(
                  name, kind, Struct.builder().field("value", FieldType.INT).build());
          case DATA, BUFFER, CHUNK ->
              ComponentType.described(name, kind, Struct.ofSize(number(words, 3)));
        };
    if (kind == ComponentKind.BUFFER && words.size() > 4 && words.get(4).matches("\\d+")) {
      type = type.withInlineCapacity(number(words, 4));
    }
    for (String word : words) {
      if (word.startsWith("max=")) {
        type = type.withMaxPerChunk(Integer.parseInt(word.substring("max=".length())));
      }
    }
    type = words.contains("enableable") ? type.asEnableable() : type;
    return words.contains("cleanup") ? type.asCleanup() : type;
  }

  private static int number(List<String> words, int at) {
    return Integer.parseInt(words.get(at));
  }
}
