package dev.chunkscope.opening;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.live.Watch;
import dev.chunkscope.recording.Recordings;
import dev.chunkscope.remote.LiveGame;
import dev.chunkscope.remote.RunningGames;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.source.OpenedWorld;
import dev.chunkscope.source.Sources;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Opens whatever a user may type as a SOURCE. */
public final class AnySource {
  private static final String SAMPLE = "sample:";

  private AnySource() {}

  /** Whether a source names a sample. */
  public static boolean isSample(String source) {
    return source.regionMatches(true, 0, SAMPLE, 0, SAMPLE.length());
  }

  /** Whether a source names a game in another process. */
  public static boolean isLive(String source) {
    return RunningGames.isLive(source);
  }

  public static boolean isPath(String source) {
    return !isSample(source) && !isLive(source);
  }

  /** Whether a source is the path of a recording. It reads the start of the file. */
  public static boolean isRecording(String source) {
    return isPath(source) && new File(source).isFile() && Recordings.recognises(Path.of(source));
  }

  /**
   * Opens a source on the calling thread, as it is at one moment.
   *
   * @return its worlds, at least one
   * @throws dev.chunkscope.input.InputException if it cannot be opened; nothing is then left open
   */
  public static List<OpenedWorld> open(String source, OpenOptions options, Progress progress) {
    if (isLive(source)) {
      return described(new LiveGame(source, options).censuses(progress));
    }
    if (isRecording(source)) {
      return described(Recordings.read(Path.of(source), options, progress));
    }
    if (isSample(source)) {
      String name = source.substring(SAMPLE.length());
      return Sources.chosen(
          source, options, List.of(SampleSource.open(source, name, options, progress)));
    }
    return Sources.open(source, options, progress);
  }

  /** Opens a source for the window, which goes on watching it. A sample is at frame 0. */
  public static List<Watch> watch(String source, OpenOptions options, Progress progress) {
    if (isLive(source)) {
      return new LiveGame(source, options).watches();
    }
    if (isRecording(source)) {
      return Recordings.replay(Path.of(source), options);
    }
    return open(source, options.withFrames(0), progress).stream().map(AnySource::watch).toList();
  }

  private static Watch watch(OpenedWorld opened) {
    return switch (opened) {
      case OpenedWorld.Described described -> Watch.of(described.census());
      case OpenedWorld.Stored stored -> Watch.keep(stored.world());
      case OpenedWorld.Running running ->
          Watch.host(running.simulation(), running.restart(), Samples.TIME_STEP);
    };
  }

  private static List<OpenedWorld> described(List<Census> censuses) {
    return censuses.stream().<OpenedWorld>map(OpenedWorld.Described::new).toList();
  }
}
