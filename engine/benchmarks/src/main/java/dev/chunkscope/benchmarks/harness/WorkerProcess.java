package dev.chunkscope.benchmarks.harness;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A fresh JVM that runs a {@link Worker}, seen from outside. */
public final class WorkerProcess implements AutoCloseable {
  private final List<String> arguments;
  private final Process process;
  private final PrintWriter orders;
  private final List<Pass> passes = new ArrayList<>();

  /** Starts {@code java} with these arguments. */
  public WorkerProcess(List<String> arguments) {
    this.arguments = arguments;
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    try {
      process =
          new ProcessBuilder(Stream.concat(Stream.of(java), arguments.stream()).toList())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    orders = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
  }

  /** Has the worker do some passes, and waits for what they cost. */
  public List<Pass> run(int count) {
    orders.println(count);
    int end = Math.max(passes.size(), 1) + count;
    while (passes.size() < end) {
      passes.add(Pass.parse(readLine()));
    }
    return List.copyOf(passes.subList(end - count, end));
  }

  /** What it cost to build the world. This is known after the first {@link #run}. */
  public Pass setUp() {
    return passes.getFirst();
  }

  /** Ends the work, and gives its {@link Workload#result}. */
  String finish() {
    orders.close();
    return readLine();
  }

  private String readLine() {
    try {
      String line = process.inputReader(StandardCharsets.UTF_8).readLine();
      if (line == null) {
        throw new IllegalStateException("A worker failed with the error above: " + arguments);
      }
      return line;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    orders.close();
    process.onExit().join();
  }
}
