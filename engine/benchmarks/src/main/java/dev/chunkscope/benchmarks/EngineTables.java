package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.Measurements.Cost;
import dev.chunkscope.benchmarks.contender.Contender;
import dev.chunkscope.benchmarks.contender.Scene;
import dev.chunkscope.text.Units;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The engine's tables. The figures in a row are measured one straight after another. */
final class EngineTables {
  private final Measurements measure;

  EngineTables(Measurements measure) {
    this.measure = measure;
  }

  Table iteration() {
    Table table =
        new Table(
            "Iteration, ns per entity",
            "Scene",
            "Entities",
            "Records",
            "Garbage, B",
            "Spans, SIMD",
            "Spans, plain",
            "Artemis",
            "Dominion",
            "Flat arrays");
    for (Scene scene : Scene.values()) {
      for (int entities : measure.sizes()) {
        // Spans cover every slot, and flat arrays have neither archetypes nor holes.
        boolean dense = scene == Scene.TWO || scene == Scene.FIVE;
        Cost records = measure.iteration(scene, "records", entities);
        table.row(
            scene.name().toLowerCase(Locale.ROOT).replace('_', ' '),
            entities,
            records.nanos(),
            records.garbageBytes(),
            iterationIf(scene != Scene.THIRD_DISABLED, scene, "spans", entities),
            iterationIf(scene == Scene.TWO, scene, "plainSpans", entities),
            iterationIf(true, scene, "artemis", entities),
            iterationIf(true, scene, "dominion", entities),
            iterationIf(dense, scene, "arrays", entities));
      }
    }
    return table;
  }

  private double iterationIf(boolean applies, Scene scene, String contender, int entities) {
    return (applies ? measure.iteration(scene, contender, entities) : Cost.NOT_MEASURED).nanos();
  }

  Table structure() {
    Table table =
        new Table(
            "Structural work, ns per entity",
            "Work",
            "Entities",
            "One by one",
            "Batch or query",
            "Artemis",
            "Dominion");
    for (String work : List.of("create", "addAndRemove", "randomGet", "destroy")) {
      for (int entities : measure.sizes()) {
        table.row(
            words(work),
            entities,
            measure.structure(work, "single", entities),
            work.equals("randomGet") ? Double.NaN : measure.structure(work, "batch", entities),
            measure.structure(work, "artemis", entities),
            measure.structure(work, "dominion", entities));
      }
    }
    return table;
  }

  Table engineOnly() {
    return bySize(
        "Work that the peers have no feature for, ns per entity",
        EngineOnly.class,
        List.of(
            "setShared",
            "bufferAppend",
            "censusAfterAChange",
            "censusUnchanged",
            "heavyOneThread",
            "heavyParallel"));
  }

  Table saving() {
    return bySize(
        "Snapshots, ns per entity",
        SnapshotFiles.class,
        List.of("save", "writePlain", "load", "readPlain"));
  }

  private Table bySize(String title, Class<?> benchmark, List<String> methods) {
    Table table =
        new Table(
            title,
            Stream.concat(Stream.of("Work"), measure.sizes().stream().map(Table::cell))
                .toArray(String[]::new));
    for (String method : methods) {
      List<Object> cells = new ArrayList<>(List.of(words(method)));
      measure
          .sizes()
          .forEach(size -> cells.add(measure.run(benchmark, method, size, Map.of()).nanos()));
      table.row(cells.toArray());
    }
    return table;
  }

  Table fragmentation() {
    int entities = 100_000;
    Table table =
        new Table(
            "Fragmentation, 100,000 entities",
            "Entities per chunk",
            "Chunk memory",
            "ns per entity");
    for (int perChunk : List.of(128, 5, 1)) {
      table.row(
          perChunk,
          Units.bytes(Math.ceilDiv(entities, perChunk) * 16_384L),
          measure
              .run(Fragmentation.class, "move", entities, Map.of("perChunk", "" + perChunk))
              .nanos());
    }
    return table;
  }

  Table memory() {
    Table table =
        new Table(
            "Memory, bytes per entity with 24 B of data",
            "Library",
            "Entities",
            "On the heap",
            "Off the heap");
    for (String name : List.of("single", "artemis", "dominion")) {
      for (int entities : measure.sizes()) {
        Contender.of(name, 1).close(); // Loads the classes, which are not the entities' memory.
        long before = liveHeap();
        try (Contender world = Contender.of(name, entities)) {
          world.createAll();
          double heap = (double) (liveHeap() - before) / entities;
          table.row(
              name.equals("single") ? "chunkscope" : name,
              entities,
              heap,
              (double) world.offHeapBytes() / entities);
        }
      }
    }
    return table;
  }

  static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static String words(String camelCase) {
    return camelCase.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
  }
}
