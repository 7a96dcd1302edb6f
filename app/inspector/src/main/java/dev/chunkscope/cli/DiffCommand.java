package dev.chunkscope.cli;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.census.Census;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.report.DiffReport;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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
    Diff diff =
        terminal.withProgress(
            progress -> {
              Census first = onlyWorld(before, from, progress);
              Census second = onlyWorld(after, to, progress);
              progress.report("Comparing", 0, 0);
              return Diff.of(first, second);
            });
    output.write(new DiffReport(diff), terminal, before, after);
  }

  private Census onlyWorld(String source, Optional<Integer> frame, Progress progress) {
    List<Census> worlds = SourceOptions.censuses(source, options.at(frame), progress);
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
