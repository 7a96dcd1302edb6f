package dev.chunkscope.appbenchmarks;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.benchmarks.harness.Table;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.Format;
import dev.chunkscope.report.PlanReport;
import dev.chunkscope.report.Report;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.Sources;
import dev.chunkscope.text.Units;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The time of {@code report} and {@code plan} on worlds with much to fix, from census to text. */
final class Advising {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int ROUNDS = 3;
  private static final int BUFFERS = 20;
  private static final int SHARED = 6;
  private static final int DATA = 40;
  private static final int TAGS = 12;

  private Advising() {}

  static Table table() {
    Table table =
        new Table(
            "Advice",
            "Command",
            "Archetypes",
            "First run, ms",
            "Its thread's CPU, ms",
            "Best run, ms",
            "Its thread's CPU, ms");
    Function<Census, Report> report =
        it -> new WorldReport(List.of(Selection.of(Diagnosis.of(it))));
    measure(table, "plan", 1_000, it -> new PlanReport(List.of(Plan.of(Diagnosis.of(it)))));
    measure(table, "report", 10_000, report);
    return table;
  }

  private static void measure(
      Table table, String command, int archetypes, Function<Census, Report> work) {
    Census census = world(archetypes);
    List<Double> wall = new ArrayList<>();
    List<Double> cpu = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      long cpuStart = THREADS.getCurrentThreadCpuTime();
      work.apply(census)
          .write(Format.TEXT, Format.TEXT.defaultRows(), new PrintWriter(Writer.nullWriter()));
      wall.add((System.nanoTime() - start) / 1e6);
      cpu.add((THREADS.getCurrentThreadCpuTime() - cpuStart) / 1e6);
    }
    int best = wall.indexOf(Collections.min(wall));
    table.row(
        command,
        Units.count(census.totals().archetypes()),
        wall.getFirst(),
        cpu.getFirst(),
        wall.get(best),
        cpu.get(best));
  }

  private static Census world(int archetypes) {
    try {
      Path file = Files.writeString(Files.createTempFile("advice", ".yaml"), sketch(archetypes));
      Census census =
          Sources.censuses(file.toString(), OpenOptions.DEFAULT, Progress.NONE).getFirst();
      Files.delete(file);
      return census;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Families of four archetypes, each with five data types, three buffers and a shared type. */
  private static String sketch(int archetypes) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("components:\n");
    declare(text, "D", DATA, _ -> "" + 4 * random.nextInt(1, 12));
    declare(text, "T", TAGS, _ -> "tag");
    declare(text, "S", SHARED, _ -> "{kind: shared, size: 8}");
    declare(
        text,
        "B",
        BUFFERS,
        it -> "{kind: buffer, size: %s, inline: %s}".formatted(4 + 4 * (it % 4), 4 + 3 * it));
    text.append("entities:\n");
    for (int family = 0; family < archetypes / 4; family++) {
      text.append(
          "  - {count: 120, with: [%s], maybe: [%s], shared: {%s}, buffers: {%s}}\n"
              .formatted(
                  some(random, 5, DATA, it -> "D" + it),
                  some(random, 2, TAGS, it -> "T" + it),
                  some(random, 1, SHARED, it -> "S" + it + ": 3"),
                  some(
                      random,
                      3,
                      BUFFERS,
                      it ->
                          "B%s: {%s: 100, %s: 20}"
                              .formatted(it, random.nextInt(8), 8 + random.nextInt(24)))));
    }
    return text.toString();
  }

  private static void declare(
      StringBuilder text, String prefix, int count, IntFunction<String> as) {
    IntStream.range(0, count)
        .forEach(it -> text.append("  " + prefix + it + ": " + as.apply(it) + "\n"));
  }

  private static String some(Random random, int count, int of, IntFunction<String> text) {
    return random
        .ints(0, of)
        .distinct()
        .limit(count)
        .mapToObj(text)
        .collect(Collectors.joining(", "));
  }
}
