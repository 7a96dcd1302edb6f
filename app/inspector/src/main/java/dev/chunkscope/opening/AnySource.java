package dev.chunkscope.opening;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Sources;
import java.util.List;

/** Opens whatever a user may type as a SOURCE. */
public final class AnySource {
  private static final String SAMPLE = "sample:";

  private AnySource() {}

  /** Whether a source names a sample, and not a path. */
  public static boolean isSample(String source) {
    return source.regionMatches(true, 0, SAMPLE, 0, SAMPLE.length());
  }

  /**
   * Opens a source on the calling thread.
   *
   * @return its worlds, at least one
   * @throws InputException if it cannot be opened; nothing is then left open
   */
  public static List<OpenedWorld> open(String source, OpenOptions options, Progress progress) {
    if (!isSample(source)) {
      return Sources.open(source, options, progress);
    }
    String name = source.substring(SAMPLE.length());
    return Sources.chosen(
        source, options, List.of(SampleSource.open(source, name, options, progress)));
  }
}
