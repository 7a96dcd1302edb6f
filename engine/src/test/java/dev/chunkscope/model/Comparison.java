package dev.chunkscope.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Invariants;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds a world, and its census, to the naive one. */
final class Comparison {
  private Comparison() {}

  static void check(World world, NaiveWorld naive, List<Class<?>> types) {
    Invariants.check(world);
    assertThat(world.entityCount()).isEqualTo(naive.entities.size());
    naive.entities.forEach(
        (entity, expected) -> types.forEach(type -> check(world, entity, expected, type)));
    checkCensus(world.census(), naive);
  }

  private static void check(World world, Entity entity, NaiveWorld.NaiveEntity it, Class<?> type) {
    Object expected = it.components.get(type);
    equal(world.has(entity, type), expected != null, entity, type);
    if (expected instanceof NaiveWorld.NaiveBuffer naive) {
      DynamicBuffer<? extends Record> buffer = world.buffer(entity, type.asSubclass(Record.class));
      equal(
          List.of(buffer.toList(), buffer.capacity(), buffer.isSpilled()),
          List.of(naive.elements, naive.capacity, naive.spilled),
          entity,
          type);
    } else if (expected != null && type != Bounds.class) {
      equal(world.get(entity, type), expected, entity, type);
    }
    equal(world.hasEnabled(entity, type), it.shows(type), entity, type);
    if (expected != null) {
      equal(world.isEnabled(entity, type), it.shows(type), entity, type);
    }
  }

  /** AssertJ is too slow for millions of comparisons. */
  private static void equal(Object actual, Object expected, Entity entity, Class<?> type) {
    if (!actual.equals(expected)) {
      assertThat(actual).as("%s of %s", type.getSimpleName(), entity).isEqualTo(expected);
    }
  }

  private static void checkCensus(Census census, NaiveWorld naive) {
    Map<Set<String>, Long> entities = new HashMap<>();
    Set<Object> sharedValues = new HashSet<>();
    long spilled = 0;
    long stranded = 0;
    long heapBytes = 0;
    for (NaiveWorld.NaiveEntity it : naive.entities.values()) {
      entities.merge(
          it.components.keySet().stream().map(Class::getSimpleName).collect(Collectors.toSet()),
          1L,
          Long::sum);
      for (Object value : it.components.values()) {
        if (value instanceof NaiveWorld.NaiveBuffer buffer && buffer.spilled) {
          spilled++;
          stranded += buffer.elements.size() <= buffer.inline ? 1 : 0;
          heapBytes += buffer.capacity * 8L;
        } else if (value.getClass().isAnnotationPresent(Shared.class)) {
          sharedValues.add(value);
        }
      }
    }
    Map<Set<String>, Long> counted = new HashMap<>();
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (!archetype.isMeta() && archetype.chunks() > 0) {
        counted.put(
            archetype.types().stream().map(TypeInfo::name).collect(Collectors.toSet()),
            archetype.entities());
      }
    }
    assertThat(counted).isEqualTo(entities);
    assertThat(census.sharedValues()).hasSameSizeAs(sharedValues);
    assertThat(census.totals().spilledBuffers()).isEqualTo(spilled);
    assertThat(census.totals().strandedBuffers()).hasValue(stranded);
    assertThat(census.totals().heapBufferBytes()).isEqualTo(heapBytes);
  }
}
