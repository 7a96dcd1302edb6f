package dev.chunkscope.appbenchmarks;

import com.sun.management.ThreadMXBean;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.whatif.ChangeParser;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Saving;
import dev.chunkscope.source.Sources;
import dev.chunkscope.text.Units;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the inspector's steps grow when the world is ten times as large, in each of three ways. */
final class Growth {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int ROUNDS = 3;
  private static final long SLAB_BYTES = 4 << 20;

  private static final List<String> TAGS = IntStream.range(0, 17).mapToObj(i -> "Tag" + i).toList();

  /**
   * One way for a world to be large.
   *
   * @param group a sketch's group of entities, with a place for the size
   * @param figure what the size must come out as
   */
  private record Shape(
      String unit, int size, String group, String change, ToLongFunction<Totals> figure) {}

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(
              "entities",
              10_000_000,
              "{count: %s, with: [Unit], buffers: {Path: 1}}",
              "--inline Path=1",
              Totals::entities),
          new Shape(
              "chunks",
              200_000,
              "{count: %1$s, with: [Unit], shared: {Tint: %1$s}}",
              "--unshare Tint",
              Totals::chunks),
          new Shape(
              "archetypes",
              100_000,
              "{count: %s, with: [Unit], buffers: {Path: 1}, shared: {Tint: 1}, maybe: "
                  + TAGS
                  + "}",
              "--enableable Tag0",
              Totals::archetypes));

  private record Cost(double millis, long garbage) {}

  private final Map<String, Cost> costs = new LinkedHashMap<>();

  private Growth() {}

  static Table table(boolean quick) {
    Table table =
        new Table(
            "Growth", "World", "Step", "A tenth, ms", "Whole, ms", "Time ×", "Heap allocated ×");
    for (Shape shape : SHAPES) {
      int size = quick ? shape.size() / 10 : shape.size();
      measure(shape, size / 10); // Warms the code, which would otherwise flatter the ratio.
      Map<String, Cost> tenth = measure(shape, size / 10);
      Map<String, Cost> whole = measure(shape, size);
      tenth.forEach(
          (step, small) -> {
            Cost large = Objects.requireNonNull(whole.get(step));
            table.row(
                Units.count(size) + " " + shape.unit(),
                step,
                small.millis(),
                large.millis(),
                large.millis() / small.millis(),
                (double) large.garbage() / small.garbage());
          });
    }
    return table;
  }

  private static Map<String, Cost> measure(Shape shape, int size) {
    Growth growth = new Growth();
    try {
      Path sketch = Files.writeString(Files.createTempFile("growth", ".yaml"), sketch(shape, size));
      Path snapshot = Files.createTempFile("growth", ".world");
      for (int round = 0; round < ROUNDS; round++) {
        try (OpenedWorld built = growth.time("open a sketch", () -> open(sketch))) {
          Saving.save(built, snapshot);
        }
        growth.analyse(shape, size, snapshot);
      }
      Files.delete(sketch);
      Files.delete(snapshot);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return growth.costs;
  }

  private void analyse(Shape shape, int size, Path snapshot) {
    Census census;
    try (OpenedWorld world = time("open a snapshot", () -> open(snapshot))) {
      census = time("first census", world::census);
    }
    expect(shape.figure().applyAsLong(census.totals()), size);
    try (Arena arena = Arena.ofShared()) {
      var _ = time("control: as many plain bytes", () -> slabs(arena, census.totals()));
    }
    Diagnosis diagnosis = time("diagnosis", () -> Diagnosis.of(census));
    List<String> change = List.of(shape.change().split(" ", -1));
    Census changed =
        time(
            "what-if",
            () ->
                new WhatIf(census)
                    .predict(new ChangeParser(census).parse(change))
                    .orElseThrow()
                    .after());
    expect(changed.totals().entities(), census.totals().entities());
    Diagnosis after = Diagnosis.of(changed);
    expect(time("diff", () -> Diff.of(diagnosis, after)).rows().isEmpty() ? 0 : 1, 1);
  }

  private static void expect(long actual, long expected) {
    if (actual != expected) {
      throw new IllegalStateException("The result is " + actual + ", not " + expected + ".");
    }
  }

  /** What the system alone charges for a world's memory, which can grow faster than its size. */
  private static List<MemorySegment> slabs(Arena arena, Totals world) {
    return Stream.generate(() -> arena.allocate(SLAB_BYTES))
        .limit(world.allocatedBytes() / SLAB_BYTES)
        .toList();
  }

  /** Keeps the best of the runs of a step, on the thread's CPU clock. */
  private <T> T time(String step, Supplier<T> work) {
    System.gc();
    long garbage = THREADS.getCurrentThreadAllocatedBytes();
    long start = THREADS.getCurrentThreadCpuTime();
    T result = work.get();
    Cost cost =
        new Cost(
            (THREADS.getCurrentThreadCpuTime() - start) / 1e6,
            THREADS.getCurrentThreadAllocatedBytes() - garbage);
    costs.merge(step, cost, (a, b) -> a.millis() < b.millis() ? a : b);
    return result;
  }

  private static OpenedWorld open(Path file) {
    return Sources.open(file.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst();
  }

  private static String sketch(Shape shape, int size) {
    String tags =
        TAGS.stream().map(tag -> "  " + tag + ": {kind: tag}\n").collect(Collectors.joining());
    return """
        components:
          Unit: 24
          Tint: {kind: shared, size: 4}
          Path: {kind: buffer, size: 12, inline: 16}
        %sentities: [%s]
        """
        .formatted(tags, shape.group().formatted(size));
  }
}
