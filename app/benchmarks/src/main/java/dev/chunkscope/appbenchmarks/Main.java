package dev.chunkscope.appbenchmarks;

import dev.chunkscope.benchmarks.harness.Request;
import dev.chunkscope.benchmarks.harness.Table;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Prints the inspector's tables of the performance page. The argument is a {@link Request}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Request request = Request.parse(args[0]);
    Map<String, Supplier<Table>> tables = new LinkedHashMap<>();
    tables.put("growth", () -> Growth.table(request.quick()));
    tables.put("advice", Advising::table);
    tables.put("attached", () -> AttachedWindow.table(request.quick()));
    tables.put("probe", () -> ProbeCost.table(request.quick()));
    request.print(tables);
  }
}
