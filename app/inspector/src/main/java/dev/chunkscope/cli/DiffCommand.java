package dev.chunkscope.cli;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.DiffReport;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Shows what got better and worse between two sources.")
final class DiffCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "BEFORE", description = SourceOptions.SOURCE)
  private String before;

  @Parameters(index = "1", paramLabel = "AFTER", description = "Another source.")
  private String after;

  @Mixin private OutputOptions output;
  @Mixin private SourceOptions options;

  DiffCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Diff diff =
        terminal.withProgress(
            progress -> {
              Census first = onlyWorld(before, progress);
              Census second = onlyWorld(after, progress);
              progress.report("Comparing", 0, 0);
              return Diff.of(first, second);
            });
    output.write(new DiffReport(diff), terminal, before, after);
  }

  private Census onlyWorld(String source, Progress progress) {
    List<Census> worlds = options.censuses(source, progress);
    if (worlds.size() > 1) {
      throw new InputException(
          "%s: has %s worlds. Pick one with --world: %s."
              .formatted(
                  source,
                  worlds.size(),
                  worlds.stream().map(Census::name).collect(Collectors.joining(", "))));
    }
    return worlds.getFirst();
  }
}
