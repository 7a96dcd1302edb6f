package dev.chunkscope.benchmarks.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The inside of a contender's JVM. For each number that it reads, it does that many passes and then
 * writes a line for each. The very first line is for setting up, and the last is the result.
 */
public final class Worker {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final GarbageCollectorMXBean[] COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);

  private Worker() {}

  /** Serves until the input ends. */
  public static void serve(Supplier<Workload> setUp) {
    long startPauses = pauseNanos();
    long start = THREADS.getCurrentThreadCpuTime();
    try (Workload work = setUp.get()) {
      List<Pass> passes = new ArrayList<>();
      passes.add(
          new Pass(THREADS.getCurrentThreadCpuTime() - start, pauseNanos() - startPauses, 0));
      for (String line = IO.readln(); line != null; line = IO.readln()) {
        for (int left = Integer.parseInt(line); left > 0; left--) {
          work.prepare();
          passes.add(measure(work));
        }
        passes.forEach(pass -> IO.println(pass.toLine()));
        passes.clear();
      }
      IO.println(work.result());
    }
  }

  private static Pass measure(Workload work) {
    long startGarbage = THREADS.getCurrentThreadAllocatedBytes();
    long startPauses = pauseNanos();
    long start = work.waits() ? System.nanoTime() : THREADS.getCurrentThreadCpuTime();
    work.run();
    long nanos = (work.waits() ? System.nanoTime() : THREADS.getCurrentThreadCpuTime()) - start;
    long pauses = work.waits() ? 0 : pauseNanos() - startPauses;
    long garbage = THREADS.getCurrentThreadAllocatedBytes() - startGarbage;
    return new Pass(nanos, pauses, garbage);
  }

  private static long pauseNanos() {
    long millis = 0;
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      millis += collector.getCollectionTime();
    }
    return millis * 1_000_000;
  }
}
