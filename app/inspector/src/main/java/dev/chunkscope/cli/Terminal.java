package dev.chunkscope.cli;

import dev.chunkscope.input.Progress;
import java.io.PrintWriter;
import java.util.function.Function;

/**
 * Where a command writes.
 *
 * @param interactive whether a person watches {@code err}, and so should be shown progress
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
  /** Does long work under a line of progress, which is gone again when it ends in any way. */
  <T> T withProgress(Function<Progress, T> work) {
    if (!interactive) {
      return work.apply(Progress.NONE);
    }
    try (ProgressLine line = new ProgressLine(err, System::nanoTime)) {
      return work.apply(line);
    }
  }
}
