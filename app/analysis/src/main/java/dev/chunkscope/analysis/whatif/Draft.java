package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** A world in the middle of being changed: the census, but for the populations lifted out of it. */
final class Draft {
  final WhatIf world;
  final Census census;
  final List<String> notes = new ArrayList<>();
  final List<SharedValue> newValues = new ArrayList<>();
  long newBlobs;
  long newBlobBytes;

  private final Map<String, ArchetypeInfo> lifted = new LinkedHashMap<>();
  private final Map<String, Population> populations = new LinkedHashMap<>();

  /** By type name, the ids of the populations that were put in with it. Some have left since. */
  private final Map<String, List<String>> putWith = new HashMap<>();

  /** The types that earlier changes made or altered, by full name. */
  private final Map<String, TypeInfo> redefined = new HashMap<>();

  Draft(WhatIf world) {
    this.world = world;
    census = world.census();
  }

  /** The type of this full name, as the changes so far have left it. */
  Optional<TypeInfo> findType(String name) {
    return Optional.ofNullable(redefined.get(name)).or(() -> world.typeNamed(name));
  }

  void define(TypeInfo type) {
    redefined.put(type.name(), type);
  }

  /** Takes out all entities that have any of these types. */
  List<Population> takeHolders(Set<String> names) {
    List<Population> taken = new ArrayList<>();
    for (String name : names) {
      for (String id : Objects.requireNonNullElse(putWith.remove(name), List.<String>of())) {
        Optional.ofNullable(populations.remove(id)).ifPresent(taken::add);
      }
      world.holdersOf(name).forEach(holder -> lift(holder).ifPresent(taken::add));
    }
    return taken;
  }

  /** Takes out the entities that have exactly these types, if there are any. */
  Optional<Population> take(List<TypeInfo> types) {
    return take(idOf(types));
  }

  /** Puts changed entities in. They merge with any others of the same types. */
  void put(Population population) {
    put(population, Population::merge);
  }

  /** Puts new entities in. They move no others. */
  void putNew(Population population) {
    put(population, Population::addNew);
  }

  String idOf(List<TypeInfo> types) {
    return new ArchetypeShape(census.rules(), types).id();
  }

  /** Lays every population into chunks. */
  Replacement settle() {
    Map<String, ArchetypeInfo> made = new LinkedHashMap<>();
    populations.forEach((id, population) -> made.put(id, population.settle(census.rules())));
    return new Replacement(lifted, made);
  }

  private void put(Population population, BiConsumer<Population, Population> join) {
    String id = idOf(population.types);
    Optional<Population> earlier = take(id);
    earlier.ifPresent(it -> join.accept(it, population));
    populations.put(id, earlier.orElse(population));
    for (TypeInfo type : population.types) {
      putWith.computeIfAbsent(type.name(), _ -> new ArrayList<>()).add(id);
    }
  }

  private Optional<Population> take(String id) {
    return Optional.ofNullable(populations.remove(id))
        .or(() -> census.archetype(id).flatMap(this::lift));
  }

  private Optional<Population> lift(ArchetypeInfo archetype) {
    return archetype.chunks() > 0 && lifted.putIfAbsent(archetype.id(), archetype) == null
        ? Optional.of(Population.of(archetype))
        : Optional.empty();
  }
}
