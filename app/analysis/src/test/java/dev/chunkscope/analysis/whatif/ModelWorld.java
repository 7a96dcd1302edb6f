package dev.chunkscope.analysis.whatif;

import static dev.chunkscope.component.ComponentKind.BUFFER;
import static dev.chunkscope.component.ComponentKind.CHUNK;
import static dev.chunkscope.component.ComponentKind.DATA;
import static dev.chunkscope.component.ComponentKind.MANAGED;
import static dev.chunkscope.component.ComponentKind.SHARED;
import static dev.chunkscope.component.ComponentKind.TAG;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.layout.BufferPolicy;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A world as a list of entities, changed one entity at a time and then built for real. */
final class ModelWorld {
  /** A type, as its declaration would read. */
  record Declared(ComponentKind kind, int size, int inline, int cap) {
    Declared as(ComponentKind newKind) {
      return new Declared(newKind, size, inline, cap);
    }
  }

  final Map<String, Declared> types = new TreeMap<>();

  /** Each entity's types, with the number of its shared value or of its buffer's past. */
  final List<Map<String, Integer>> entities = new ArrayList<>();

  final Set<String> trimmed = new TreeSet<>();

  private final List<BufferPast> pasts = new ArrayList<>(List.of(BufferPast.EMPTY));
  private final BufferPolicy policy;

  ModelWorld(Random random) {
    policy = random.nextBoolean() ? BufferPolicy.DOUBLING : BufferPolicy.EXACT;
    for (ComponentKind kind :
        List.of(DATA, DATA, DATA, TAG, TAG, TAG, SHARED, SHARED, BUFFER, BUFFER, CHUNK, MANAGED)) {
      int size = random.nextInt(1, kind == DATA ? 500 : 40);
      int cap = kind == DATA && random.nextInt(8) == 0 ? random.nextInt(5, 60) : 0;
      types.put(kind.label() + types.size(), new Declared(kind, size, random.nextInt(12), cap));
    }
    Stream.generate(() -> BufferPast.random(random)).limit(19).forEach(pasts::add);
    List<String> names = List.copyOf(types.keySet());
    types.put("Prefab", new Declared(TAG, 0, 0, 0));
    types.put("Disabled", new Declared(TAG, 0, 0, 0));
    for (int group = random.nextInt(1, 4); group > 0; group--) {
      List<String> always = names.stream().filter(_ -> random.nextInt(3) == 0).toList();
      List<String> maybe =
          types.keySet().stream().filter(_ -> random.nextInt(5) == 0).limit(3).toList();
      int values = random.nextInt(1, 7);
      for (int count = random.nextInt(1, 400); count > 0; count--) {
        Map<String, Integer> entity = new TreeMap<>();
        Stream.concat(always.stream(), maybe.stream().filter(_ -> random.nextBoolean()))
            .forEach(name -> entity.put(name, random.nextInt(is(name, SHARED) ? values : 20)));
        entities.add(entity);
      }
    }
  }

  boolean is(String type, ComponentKind... kinds) {
    return List.of(kinds).contains(types.get(type).kind());
  }

  /** Gives a buffer another inline capacity, and each entity's buffer the past that it needs. */
  void setInline(String type, int inline) {
    Declared was = types.get(type);
    if (inline != was.inline()) {
      int longest =
          entities.stream()
              .mapToInt(entity -> pasts.get(entity.getOrDefault(type, 0)).length())
              .max()
              .orElse(0);
      Map<Integer, Integer> needed = new HashMap<>();
      Function<Integer, Integer> need =
          past -> numberOf(pasts.get(past).asNeeded(was.inline(), longest, policy));
      entities.forEach(
          entity -> entity.computeIfPresent(type, (_, past) -> needed.computeIfAbsent(past, need)));
      types.put(type, new Declared(BUFFER, was.size(), inline, was.cap()));
    }
  }

  void spawn(Map<String, Integer> original, int count) {
    Map<String, Integer> copy = new TreeMap<>(original);
    copy.remove("Prefab");
    copy.replaceAll((type, at) -> is(type, BUFFER) ? numberOf(pasts.get(at).cloned()) : at);
    Stream.generate(() -> new TreeMap<>(copy)).limit(count).forEach(entities::add);
  }

  void toOneValue(List<String> tags) {
    types.put("Kind", new Declared(DATA, 4, 0, 0));
    for (Map<String, Integer> entity : entities) {
      if (entity.keySet().removeAll(tags)) {
        entity.put("Kind", 0);
      }
    }
  }

  private int numberOf(BufferPast past) {
    pasts.add(past);
    return pasts.size() - 1;
  }

  void mergeValues(String type, List<Integer> valuesById, int buckets) {
    for (Map<String, Integer> entity : entities) {
      entity.computeIfPresent(type, (_, value) -> valuesById.indexOf(value) % buckets);
    }
  }

  void split(List<String> moved) {
    for (Map<String, Integer> entity : List.copyOf(entities)) {
      if (!Collections.disjoint(entity.keySet(), moved)) {
        Map<String, Integer> second = new TreeMap<>(entity);
        second.keySet().removeIf(it -> !moved.contains(it) && !it.matches("Prefab|Disabled"));
        if (!second.equals(entity)) {
          entity.keySet().removeAll(moved);
          entities.add(second);
        }
      }
    }
  }

  void makeEnableable(Set<String> switched) {
    Function<Map<String, Integer>, List<String>> rest =
        entity -> entity.keySet().stream().filter(it -> !switched.contains(it)).toList();
    for (List<Map<String, Integer>> alike :
        entities.stream().collect(Collectors.groupingBy(rest)).values()) {
      Set<String> carried = new TreeSet<>();
      alike.forEach(entity -> carried.addAll(entity.keySet()));
      alike.forEach(entity -> carried.forEach(type -> entity.putIfAbsent(type, 0)));
    }
  }

  /** Builds the world in the engine. Before each entity come this many that are then destroyed. */
  World build(IntSupplier doomed) {
    World world = new World("Model", WorldOptions.defaults().withBufferPolicy(policy));
    Map<String, ComponentType> real = new HashMap<>();
    types.forEach((name, declared) -> real.put(name, realType(name, declared)));
    Map<String, RuntimeValue> values = new HashMap<>();
    List<Entity> extras = new ArrayList<>();
    for (Map<String, Integer> entity : entities) {
      List<Object> components = new ArrayList<>();
      entity.forEach(
          (name, number) ->
              components.add(
                  is(name, SHARED)
                      ? values.computeIfAbsent(
                          name + number, _ -> RuntimeValue.standIn(real.get(name), "" + number))
                      : real.get(name)));
      for (int extra = doomed.getAsInt(); extra > 0; extra--) {
        extras.add(world.create(components.toArray()));
      }
      Entity made = world.create(components.toArray());
      entity.forEach(
          (name, past) -> {
            if (is(name, BUFFER)) {
              pasts.get(past).replay(world.buffer(made, real.get(name)), real.get(name));
              if (trimmed.contains(name)) {
                world.buffer(made, real.get(name)).trimExcess();
              }
            }
          });
    }
    extras.forEach(world::destroy);
    return world;
  }

  private static ComponentType realType(String name, Declared declared) {
    ComponentType type =
        switch (declared.kind()) {
          case TAG, MANAGED -> ComponentType.described(name, declared.kind());
          case BUFFER ->
              ComponentType.described(name, BUFFER, Struct.ofSize(declared.size()))
                  .withInlineCapacity(declared.inline());
          default -> ComponentType.described(name, declared.kind(), Struct.ofSize(declared.size()));
        };
    return declared.cap() > 0 ? type.withMaxPerChunk(declared.cap()) : type;
  }
}
