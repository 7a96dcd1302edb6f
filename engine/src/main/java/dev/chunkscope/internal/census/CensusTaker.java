package dev.chunkscope.internal.census;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.Specimen;
import dev.chunkscope.census.build.ArchetypeBuilder;
import dev.chunkscope.census.build.CensusBuilder;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.SharedValueData;
import dev.chunkscope.census.build.SpecimenData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.Entity;
import dev.chunkscope.internal.change.LinkedGroups;
import dev.chunkscope.internal.store.Archetype;
import dev.chunkscope.internal.store.BufferHeader;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.SharedValues;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Describes again only the archetypes that changed, and shares the rest with earlier censuses. */
public final class CensusTaker {
  private static final int LONGEST_TEXT = 200;

  private CensusTaker() {}

  public static Census take(Store store) {
    List<ArchetypeInfo> archetypes = new ArrayList<>(store.archetypes.all.size());
    for (Archetype archetype : store.archetypes.all) {
      // A root's first entity also describes its children, which may have changed by themselves.
      if (archetype.info == null
          || archetype.changed
          || archetype.linksColumn != Archetype.ABSENT) {
        archetype.info = describe(store, archetype);
        archetype.changed = false;
      }
      archetypes.add(archetype.info);
    }
    return new CensusBuilder(store.name, store.rules)
        .frame(store.counters.frame)
        .archetypes(archetypes)
        .sharedValues(sharedValues(store.shared))
        .outside(outside(store))
        .activity(store.counters.recent)
        .build();
  }

  /** How an object reads in a census or a snapshot. It never throws, whatever the object does. */
  public static String textOf(Object value) {
    String text;
    try {
      text = String.valueOf(value.toString());
    } catch (Throwable thrown) {
      return "%s (its toString threw %s)"
          .formatted(value.getClass().getSimpleName(), thrown.getClass().getSimpleName());
    }
    return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT - 1) + "…";
  }

  private static ArchetypeInfo describe(Store store, Archetype archetype) {
    ArchetypeBuilder builder = new ArchetypeBuilder(archetype.shape());
    List<BufferHistogram> histograms = new ArrayList<>(0);
    for (int column : archetype.owningColumns) {
      if (archetype.types[column].kind == ComponentKind.BUFFER) {
        histograms.add(new BufferHistogram(archetype.types[column], column));
      }
    }
    for (Chunk chunk : archetype.chunks) {
      int spills = 0;
      for (BufferHistogram histogram : histograms) {
        spills += histogram.add(chunk);
      }
      builder.chunk(chunk.count, spills, valuesOf(chunk));
    }
    histograms.forEach(histogram -> builder.buffers(histogram.build()));
    if (!archetype.chunks.isEmpty()) {
      builder.firstEntity(firstEntity(store, archetype.chunks.getFirst()));
    }
    return builder.build();
  }

  private static List<Integer> valuesOf(Chunk chunk) {
    int[] values = chunk.segment.values;
    Integer[] boxed = new Integer[values.length];
    Arrays.setAll(boxed, i -> values[i]);
    return List.of(boxed);
  }

  private static Specimen firstEntity(Store store, Chunk chunk) {
    List<Entity> group = LinkedGroups.of(store, chunk, 0);
    List<Specimen> linked = new ArrayList<>();
    for (Entity member : group.subList(1, group.size())) {
      int place = store.placeOf(member);
      linked.add(specimen(store.chunks.at(place), Chunk.slotOf(place), List.of()));
    }
    return specimen(chunk, 0, linked);
  }

  private static Specimen specimen(Chunk chunk, int slot, List<Specimen> linked) {
    Map<String, Integer> lengths = new HashMap<>();
    for (int column : chunk.archetype.owningColumns) {
      StoredType type = chunk.archetype.types[column];
      if (type.kind == ComponentKind.BUFFER) {
        lengths.put(type.name, chunk.buffer(column, slot).length());
      }
    }
    return new SpecimenData(chunk.archetype.id(), valuesOf(chunk), lengths, Optional.of(linked));
  }

  private static List<SharedValue> sharedValues(SharedValues shared) {
    List<SharedValue> values = new ArrayList<>();
    for (int index = 0; index < shared.size(); index++) {
      SharedValues.Entry entry = shared.find(index);
      if (entry != null) {
        if (entry.info == null) {
          entry.info =
              new SharedValueData(index, entry.type.info, textOf(entry.value), entry.mutated);
        }
        values.add(entry.info);
      }
    }
    return values;
  }

  private static OutsideMemory outside(Store store) {
    long listBytes = 0;
    for (long handle : store.lists.handles()) {
      BufferHeader list = store.lists.get(handle);
      listBytes += (long) list.capacity() * list.type().size;
    }
    return new OutsideMemoryData(
        store.blobs.count(),
        store.blobs.bytes(),
        store.lists.handles().size(),
        listBytes,
        store.chunks.pool.pooled());
  }
}
