package dev.chunkscope.cli;

import dev.chunkscope.analysis.budget.Budget;
import dev.chunkscope.analysis.budget.BudgetFile;
import dev.chunkscope.analysis.budget.Verdict;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.recording.WorstFrame;
import dev.chunkscope.report.page.TextPage;
import dev.chunkscope.source.OpenOptions;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description =
        "Holds a world, or a recording's worst frame, to a budget. Ends with status 1 if it is over.")
final class CheckCommand implements Callable<Integer> {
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
    Budget budget = BudgetFile.read(budgetFile);
    List<Verdict> verdicts = terminal.withProgress(progress -> check(budget, progress));
    boolean over = verdicts.stream().anyMatch(verdict -> !verdict.breaches().isEmpty());
    List<String> unchecked =
        Stream.concat(
                options.leftOut().stream(),
                verdicts.stream().flatMap(verdict -> verdict.unchecked().stream()))
            .distinct()
            .toList();
    if (over || unchecked.isEmpty()) {
      verdicts.forEach(verdict -> print(verdict.lines(), terminal.out()));
    }
    print(unchecked, terminal.err());
    if (over) {
      return CommandLineInterface.OVER_BUDGET;
    }
    return unchecked.isEmpty() ? CommandLineInterface.DONE : CommandLineInterface.REFUSED;
  }

  private List<Verdict> check(Budget budget, Progress progress) {
    OpenOptions open = options.toOpenOptions(source);
    List<Census> earlier =
        baseline == null
            ? List.of()
            : options.censuses(baseline, options.at(Optional.empty()), progress);
    if (open.at().isEmpty() && AnySource.isRecording(source)) {
      return WorstFrame.check(Path.of(source), open, budget, earlier, progress);
    }
    List<Census> worlds = options.censuses(source, open, progress);
    progress.report("Checking", 0, 0);
    return budget.check(worlds.stream().map(Diagnosis::of).toList(), earlier);
  }

  private static void print(List<String> lines, PrintWriter to) {
    lines.forEach(line -> to.println(TextPage.printable(line)));
    to.flush();
  }
}
