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
    Pass start = totals(false);
    try (Workload work = setUp.get()) {
      List<Pass> passes = new ArrayList<>(List.of(totals(false).since(start)));
      for (String line = IO.readln(); line != null; line = IO.readln()) {
        for (int left = Integer.parseInt(line); left > 0; left--) {
          work.prepare();
          Pass before = totals(work.waits());
          work.run();
          passes.add(totals(work.waits()).since(before));
        }
        passes.forEach(pass -> IO.println(pass.toLine()));
        passes.clear();
      }
      IO.println(work.result());
    }
  }

  private static Pass totals(boolean wallClock) {
    long pauses = 0;
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      pauses += collector.getCollectionTime() * 1_000_000;
    }
    long nanos = wallClock ? System.nanoTime() - pauses : THREADS.getCurrentThreadCpuTime();
    return new Pass(nanos, pauses, THREADS.getCurrentThreadAllocatedBytes());
  }
}
