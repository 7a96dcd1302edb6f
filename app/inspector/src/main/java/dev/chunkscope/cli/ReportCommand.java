package dev.chunkscope.cli;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.Selection;
import dev.chunkscope.report.WorldReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Prints a source's findings and figures.")
final class ReportCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  private String source;

  @Option(
      names = "--filter",
      paramLabel = "QUERY",
      description = "Only the archetypes that match, as in \"c:Tint chunks>10 -prefab\".")
  private String filter = "";

  @Option(names = "--empty", description = "List archetypes without entities too.")
  private boolean empty;

  @Mixin private OutputOptions output;
  @Mixin private SourceOptions options;

  ReportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Filter query = Filter.parse(filter);
    List<Selection> worlds =
        terminal.withProgress(
            progress -> {
              List<Census> censuses = options.censuses(source, progress);
              progress.report("Diagnosing", 0, 0);
              return censuses.stream()
                  .map(it -> Selection.of(Diagnosis.of(it), query, empty))
                  .toList();
            });
    output.write(new WorldReport(worlds), terminal, source);
  }
}
