package dev.chunkscope.cli;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.plan.KeptTypes;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.PlanReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "plan",
    description = "Finds the best combination of fixes, as steps whose savings add up.")
final class PlanCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private String source;

  @Option(
      names = "--keep",
      paramLabel = "TYPE",
      description = "Leave this type as it is. Repeatable, and takes a list with *.")
  private List<String> keep = new ArrayList<>();

  @Option(
      names = "--target",
      paramLabel = "SIZE",
      converter = SourceOptions.Size.class,
      description = "Stop at the fewest steps that get each world's total to this, such as 64MiB.")
  private @Nullable Long target;

  @Mixin private OutputOptions output;
  @Mixin private SourceOptions options;

  PlanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    output.write(terminal.withProgress(this::plan), terminal, source);
  }

  private PlanReport plan(Progress progress) {
    List<Census> worlds = options.censuses(source, progress);
    Set<String> kept = keptIn(worlds);
    List<Plan> plans = new ArrayList<>();
    for (Census world : worlds) {
      progress.report("Planning", plans.size(), worlds.size());
      Plan plan = Plan.of(Diagnosis.of(world), kept);
      plans.add(target == null ? plan : plan.towards(target));
    }
    return new PlanReport(plans);
  }

  private Set<String> keptIn(List<Census> worlds) {
    try {
      return KeptTypes.named(keep, worlds);
    } catch (InputException e) {
      throw new InputException(source + ": --keep: " + e.getMessage(), e);
    }
  }
}
