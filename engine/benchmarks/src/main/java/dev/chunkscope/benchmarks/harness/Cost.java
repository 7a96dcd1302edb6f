package dev.chunkscope.benchmarks.harness;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The time and the garbage of a typical pass. */
public record Cost(double nanos, double garbageBytes) {
  public static final Cost NOT_MEASURED = new Cost(Double.NaN, Double.NaN);

  /** The median pass, and its even share of the collector's pauses, which a median would hide. */
  static Cost of(List<Pass> passes) {
    double pauses = passes.stream().mapToLong(Pass::pauseNanos).average().orElseThrow();
    return new Cost(median(passes, Pass::nanos) + pauses, median(passes, Pass::garbageBytes));
  }

  public Cost per(int entities) {
    return new Cost(nanos / entities, garbageBytes / entities);
  }

  public static <T> double median(List<T> items, ToDoubleFunction<T> figure) {
    return items.stream().mapToDouble(figure).sorted().toArray()[items.size() / 2];
  }
}
