package dev.chunkscope.cli;

import dev.chunkscope.analysis.budget.Budget;
import dev.chunkscope.analysis.budget.Verdict;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.page.TextPage;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Holds a world to a budget. Ends with status 1 if it is over.")
final class CheckCommand implements Callable<Integer> {
  private record Checked(String world, Verdict verdict) {}

  private final Terminal terminal;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private String source;

  @Option(
      names = "--budget",
      paramLabel = "FILE",
      required = true,
      description = "The limits, in YAML or JSON. Required.")
  private Path budgetFile;

  @Option(
      names = "--baseline",
      paramLabel = "SOURCE",
      description = "What maxGrowthPercent is measured from.")
  private @Nullable String baseline;

  @Mixin private SourceOptions options;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Budget budget = Budget.read(budgetFile);
    List<Checked> results = terminal.withProgress(progress -> check(budget, progress));
    results.forEach(this::print);
    boolean passes = results.stream().allMatch(result -> result.verdict.passes());
    return passes ? CommandLineInterface.DONE : CommandLineInterface.OVER_BUDGET;
  }

  private List<Checked> check(Budget budget, Progress progress) {
    List<Census> worlds = options.censuses(source, progress);
    List<Census> earlier = baseline == null ? List.of() : options.censuses(baseline, progress);
    progress.report("Checking", 0, 0);
    boolean onePair = worlds.size() == 1 && earlier.size() == 1;
    return worlds.stream()
        .map(
            world -> {
              Optional<Census> paired =
                  onePair ? Optional.of(earlier.getFirst()) : namesake(world, earlier);
              return new Checked(world.name(), budget.check(world, paired));
            })
        .toList();
  }

  private Optional<Census> namesake(Census world, List<Census> earlier) {
    Optional<Census> namesake =
        earlier.stream().filter(it -> it.name().equals(world.name())).findFirst();
    if (baseline != null && namesake.isEmpty()) {
      throw new InputException(
          "%s: has no world \"%s\" to measure from. Pick another with --world."
              .formatted(baseline, world.name()));
    }
    return namesake;
  }

  private void print(Checked result) {
    Verdict verdict = result.verdict;
    List<String> lines = new ArrayList<>();
    verdict
        .breaches()
        .forEach(it -> lines.add(it.place() + ": " + it.limit() + ": " + it.message()));
    verdict
        .waived()
        .forEach(it -> lines.add(it.place() + ": " + it.limit() + " (waived): " + it.message()));
    lines.add(
        verdict.passes()
            ? result.world
                + " is within budget: "
                + Units.count(verdict.limits(), "limit")
                + " checked."
            : result.world
                + " is over budget: "
                + Units.count(verdict.breaches().size(), "failure")
                + ".");
    lines.forEach(line -> terminal.out().println(TextPage.printable(line)));
  }
}
