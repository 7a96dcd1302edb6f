package dev.chunkscope.cli;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.opening.AnySource;
import dev.chunkscope.opening.SampleRecorder;
import dev.chunkscope.recording.Recordings;
import dev.chunkscope.remote.LiveGame;
import dev.chunkscope.report.page.TextPage;
import dev.chunkscope.source.OpenOptions;
import dev.chunkscope.text.Units;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "record",
    description = {
      "Records a sample or a live game, frame by frame.",
      "It stops after --frames (for a sample, 600 by default), when the game ends, or on Ctrl+C."
    })
final class RecordCommand implements Runnable {
  private static final int SAMPLE_FRAMES = 600;
  private static final Duration MAX_TIME_TO_FINISH = Duration.ofSeconds(15);

  private final Terminal terminal;
  private volatile boolean interrupted;

  @Parameters(index = "0", paramLabel = "SOURCE", description = "sample:NAME or live:NAME.")
  private String source;

  @Parameters(index = "1", paramLabel = "OUT.recording", description = "The file to write.")
  private Path file;

  @Option(
      names = "--every",
      paramLabel = "N",
      converter = SourceOptions.Count.class,
      description = "Take a census every N frames, and at the end. Default: 120.")
  private int every = Subscription.RECORDING_EVERY;

  @Mixin private SourceOptions options;

  RecordCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (AnySource.isPath(source)) {
      throw new InputException(
          source + ": only what runs can be recorded: sample:NAME or live:NAME.");
    }
    if (!Recordings.isNamedAsOne(file)) {
      throw new InputException(file + ": end the name in " + Recordings.EXTENSION + ".");
    }
    if (every < 1) {
      throw new InputException("--every must be 1 or more.");
    }
    CountDownLatch done = new CountDownLatch(1);
    Thread onCtrlC = new Thread(() -> finish(done));
    Runtime.getRuntime().addShutdownHook(onCtrlC);
    try {
      terminal.out().println(TextPage.printable(terminal.withProgress(this::record)));
      terminal.out().flush();
    } finally {
      done.countDown();
    }
  }

  /** Returns what to tell the user. */
  private String record(Progress progress) {
    OpenOptions open = options.toOpenOptions(source);
    if (AnySource.isLive(source)) {
      LiveGame.Recorded done =
          new LiveGame(source, open)
              .record(file, new Subscription(every, open.frames()), () -> interrupted, progress);
      return recorded(done.frames())
          + done.endedEarly().map(why -> " It ends because " + why + ".").orElse("");
    }
    Subscription wanted =
        new Subscription(every, open.frames() > 0 ? open.frames() : SAMPLE_FRAMES);
    return recorded(SampleRecorder.record(source, open, file, wanted, () -> interrupted, progress));
  }

  private String recorded(long frames) {
    return "Recorded " + Units.count(frames, "frame") + " to " + file + ".";
  }

  /** Keeps the JVM alive until the recording has its last census and its end. */
  private void finish(CountDownLatch done) {
    interrupted = true;
    try {
      var _ = done.await(MAX_TIME_TO_FINISH.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
  }
}
