package dev.chunkscope.benchmarks;

import static dev.chunkscope.benchmarks.harness.Approach.ARTEMIS;
import static dev.chunkscope.benchmarks.harness.Approach.DOMINION;
import static dev.chunkscope.benchmarks.harness.Approach.FLEKS;
import static dev.chunkscope.benchmarks.harness.Approach.PLAIN;

import dev.chunkscope.benchmarks.Measurements.Costs;
import dev.chunkscope.benchmarks.contender.Contender;
import dev.chunkscope.benchmarks.contender.Operation;
import dev.chunkscope.benchmarks.contender.Scene;
import dev.chunkscope.benchmarks.contender.SyntheticFrame;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Cost;
import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.solo.Call;
import dev.chunkscope.benchmarks.solo.EngineOnly;
import dev.chunkscope.benchmarks.solo.Fragmentation;
import dev.chunkscope.benchmarks.solo.SnapshotFiles;
import dev.chunkscope.text.Units;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The engine's tables. The figures in a row come from one contest. */
final class EngineTables {
  private static final int SMALL = 100_000;
  private static final int LARGE = 1_000_000;

  /** One row of a table. */
  private record Row(Work work, int entities, List<Approach> approaches) {
    Row(Work work, int entities) {
      this(work, entities, work.approaches());
    }
  }

  private final Measurements measure;

  EngineTables(Measurements measure) {
    this.measure = measure;
  }

  Table frames() {
    return besidePeers("A synthetic frame", rows(SyntheticFrame.values(), Set.of()));
  }

  /** A quick run has every approach in one row, and the nearest peer in the others. */
  Table iteration() {
    List<Row> rows = new ArrayList<>();
    for (Scene scene : Scene.values()) {
      for (int entities : List.of(SMALL, LARGE)) {
        if (!measure.isQuick() || (scene == Scene.TWO && entities == SMALL)) {
          rows.add(new Row(scene, entities));
        } else if (entities == LARGE) {
          rows.add(new Row(scene, entities, List.of(PLAIN, ARTEMIS)));
        }
      }
    }
    return besidePeers("Iteration", rows);
  }

  Table structure() {
    return besidePeers(
        "One entity at a time", rows(Operation.values(), Set.of(Operation.RANDOM_GET)));
  }

  /** Each work at both sizes. A quick run takes only the {@code alsoLarge} to a million. */
  private List<Row> rows(Work[] works, Set<Work> alsoLarge) {
    List<Row> rows = new ArrayList<>();
    for (Work work : works) {
      rows.add(new Row(work, SMALL));
      if (!measure.isQuick() || alsoLarge.contains(work)) {
        rows.add(new Row(work, LARGE));
      }
    }
    return rows;
  }

  private Table besidePeers(String title, List<Row> rows) {
    List<Approach> columns =
        rows.stream().flatMap(row -> row.approaches().stream()).distinct().sorted().toList();
    Table table =
        new Table(
            title + ", ns per entity, and any garbage",
            Stream.concat(Stream.of("Work", "Entities"), columns.stream().map(Approach::heading))
                .toArray(String[]::new));
    for (Row row : rows) {
      Costs costs = measure.run(row.work(), row.entities(), row.approaches(), 1);
      List<Object> cells = new ArrayList<>(List.of(row.work().label(), row.entities()));
      columns.forEach(approach -> cells.add(costs.of(approach)));
      table.row(cells.toArray());
    }
    return table;
  }

  Table calls() {
    return alone("A call inside a loop", Call.values(), SMALL);
  }

  Table engineOnly() {
    return alone("Work that the peers have no feature for", EngineOnly.values(), SMALL);
  }

  Table snapshots() {
    return alone("Snapshots", SnapshotFiles.values(), LARGE);
  }

  private Table alone(String title, Work[] works, int entities) {
    Table table =
        new Table(
            title + ", " + Units.count(entities) + " entities",
            "Work",
            "ns per entity",
            "Garbage, B");
    for (Work work : works) {
      Cost cost = measure.run(work, entities).of(PLAIN);
      table.row(work.label(), cost.nanos(), cost.garbageBytes());
    }
    return table;
  }

  Table fragmentation() {
    Table table =
        new Table(
            "Fragmentation, " + Units.count(SMALL) + " entities",
            "Entities per chunk",
            "Chunk memory",
            "ns per entity");
    for (Fragmentation split : Fragmentation.values()) {
      table.row(
          split.perChunk(),
          Units.bytes(Math.ceilDiv(SMALL, split.perChunk()) * 16_384L),
          measure.run(split, SMALL).of(PLAIN).nanos());
    }
    return table;
  }

  Table memory() {
    Table table =
        new Table(
            "Memory, bytes per entity with 24 B of data, " + Units.count(LARGE) + " entities",
            "Library",
            "On the heap",
            "Off the heap");
    for (Approach approach : List.of(PLAIN, ARTEMIS, DOMINION, FLEKS)) {
      Contender.of(approach, 1).close(); // Loads the classes, which are not the entities' memory.
      long before = liveHeap();
      try (Contender world = Contender.of(approach, LARGE)) {
        world.createAll();
        table.row(
            approach == PLAIN ? "Chunkscope" : approach.heading(),
            (double) (liveHeap() - before) / LARGE,
            (double) world.offHeapBytes() / LARGE);
      }
    }
    return table;
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
