package dev.chunkscope.analysis.whatif;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ArchetypeShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** By {@link ArchetypeShape#keyOf}. */
  private final Map<Long, Population> populations = new LinkedHashMap<>();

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

  /** All entities that have any of these types, to be changed where they are. */
  List<Population> holdersOf(Set<String> names) {
    for (String name : names) {
      for (ArchetypeInfo holder : world.holdersOf(name)) {
        lift(holder).ifPresent(it -> populations.put(ArchetypeShape.keyOf(holder.types()), it));
      }
    }
    List<Population> holders = new ArrayList<>(populations.values());
    holders.removeIf(population -> !population.hasAny(names));
    return holders;
  }

  /** Takes out all entities that have any of these types. */
  List<Population> takeHolders(Set<String> names) {
    List<Population> taken = new ArrayList<>();
    for (Iterator<Population> all = populations.values().iterator(); all.hasNext(); ) {
      Population population = all.next();
      if (population.hasAny(names)) {
        taken.add(population);
        all.remove();
      }
    }
    for (String name : names) {
      world.holdersOf(name).forEach(holder -> lift(holder).ifPresent(taken::add));
    }
    return taken;
  }

  /** Takes out the entities that have exactly these types, if there are any. */
  Optional<Population> take(List<TypeInfo> types) {
    return take(ArchetypeShape.keyOf(types));
  }

  /** Puts changed entities in. They merge with any others of the same types. */
  void put(Population population) {
    put(population, Population::merge);
  }

  /** Puts new entities in. They move no others. */
  void putNew(Population population) {
    put(population, Population::addNew);
  }

  /** Lays every population into chunks. */
  Replacement settle() {
    Map<String, ArchetypeInfo> made = new LinkedHashMap<>();
    for (Population population : populations.values()) {
      ArchetypeInfo archetype = population.settle(census.rules());
      made.put(archetype.id(), archetype);
    }
    return new Replacement(lifted, made);
  }

  private void put(Population population, BiConsumer<Population, Population> join) {
    long key = ArchetypeShape.keyOf(population.types());
    Optional<Population> earlier = take(key);
    earlier.ifPresent(it -> join.accept(it, population));
    populations.put(key, earlier.orElse(population));
  }

  private Optional<Population> take(long key) {
    return Optional.ofNullable(populations.remove(key))
        .or(() -> census.archetype(ArchetypeShape.idOf(key)).flatMap(this::lift));
  }

  private Optional<Population> lift(ArchetypeInfo archetype) {
    return archetype.chunks() > 0 && lifted.putIfAbsent(archetype.id(), archetype) == null
        ? Optional.of(Population.of(archetype))
        : Optional.empty();
  }
}
