package dev.chunkscope.cli;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.WorldPair;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.report.BuildDiffReport;
import dev.chunkscope.report.DiffReport;
import dev.chunkscope.report.Report;
import dev.chunkscope.report.page.TextPage;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Shows what got better and worse between two sources.")
final class DiffCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "BEFORE", description = SourceOptions.SOURCE)
  private String before;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "AFTER",
      description =
          "Another source. Leave it out to compare two frames of a recording: --at 60 --at 600.")
  private @Nullable String other;

  @Mixin private OutputOptions output;
  @Mixin private SourceOptions options;

  DiffCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<Integer> frames = options.frames();
    if (frames.size() > 2 || (other == null && frames.isEmpty())) {
      throw new InputException(
          "chunkscope diff: give two sources, or a recording and one or two frames with --at.");
    }
    String after = other == null ? before : other;
    options.checkRecording(before, after);
    // One frame of one recording is compared with its end. Of two recordings, it is taken in both.
    Optional<Integer> from = frames.stream().findFirst();
    Optional<Integer> to =
        frames.size() == 1 && !after.equals(before) ? from : frames.stream().skip(1).findFirst();
    Report report =
        terminal.withProgress(
            progress -> {
              List<Census> first = options.censuses(before, options.at(from), progress);
              List<Census> second = options.censuses(after, options.at(to), progress);
              progress.report("Comparing", 0, 0);
              return first.size() == 1 && second.size() == 1 && options.leftOut().isEmpty()
                  ? new DiffReport(Diff.of(first.getFirst(), second.getFirst()))
                  : new BuildDiffReport(paired(sound(first), sound(second), after));
            });
    options.leftOut().forEach(warning -> terminal.err().println(TextPage.printable(warning)));
    output.write(report, terminal, before, after);
  }

  /** A scene that is damaged on one side was neither added nor removed. */
  private List<Census> sound(List<Census> scenes) {
    List<Census> sound = scenes.stream().filter(it -> !options.isLeftOut(it.name())).toList();
    if (sound.isEmpty()) {
      throw new InputException(
          "No scene can be read on both sides. " + String.join(" ", options.leftOut()));
    }
    return sound;
  }

  private List<WorldPair> paired(List<Census> first, List<Census> second, String after) {
    List<String> names = first.stream().map(Census::name).toList();
    List<String> others = second.stream().map(Census::name).toList();
    if (Collections.disjoint(names, others)) {
      throw new InputException(
          "Worlds are paired by name, and these have none in common. %s has %s; %s has %s. Save the two that you mean as captures with --world, and compare those."
              .formatted(before, String.join(", ", names), after, String.join(", ", others)));
    }
    return WorldPair.byName(first, second);
  }
}
