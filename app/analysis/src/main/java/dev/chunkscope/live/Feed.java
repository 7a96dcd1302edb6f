package dev.chunkscope.live;

import dev.chunkscope.census.Census;
import dev.chunkscope.input.Progress;
import dev.chunkscope.link.Link;
import dev.chunkscope.link.Message;
import dev.chunkscope.text.Units;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the messages of one world into its timeline and its latest report. */
public final class Feed implements Consumer<Message> {
  /** Between censuses, a report still moves the frame count and the timeline on. */
  private static final long REPORT_NANOS = 500_000_000;

  final Timeline timeline = new Timeline(Timeline.BUDGET);
  final CompletableFuture<Watch.Report> first = new CompletableFuture<>();
  volatile Watch.@Nullable Report latest;
  volatile Optional<Census> openAt = Optional.empty();
  volatile Runnable onChange = () -> {};
  volatile Optional<Link> values = Optional.empty();
  volatile Optional<Playback> playback = Optional.empty();

  /** Says how far the first report is, to whoever waits for it. */
  volatile Consumer<Progress> untilFirst = Feed::waiting;

  private FrameNumbers numbers = new FrameNumbers();
  private Watch.Mode mode;
  private String note = "";
  private Optional<Message.Failure> failure = Optional.empty();
  private @Nullable Census census;
  private long censusNanos;
  private long reportDue = System.nanoTime();

  /** Starts one for a world that is taken to be in this mode until it says otherwise. */
  public Feed(Watch.Mode mode) {
    this.mode = mode;
  }

  static void waiting(Progress progress) {
    progress.report("waiting for the world", 0, 0);
  }

  /** Says how much has been read of the recording that it is told from. */
  public void reading(long done, long total) {
    untilFirst = progress -> progress.report("Reading the recording", Math.min(done, total), total);
  }

  /** Takes up a link to a game that runs, with what that game can do. */
  public synchronized void connect(Link link, boolean canPause, boolean hasValues) {
    values = Optional.of(link).filter(_ -> hasValues);
    playback = Optional.of(new Playback(link, this, Optional.empty())).filter(_ -> canPause);
    mode = Watch.Mode.PLAYING;
    note = "";
  }

  @Override
  public synchronized void accept(Message message) {
    switch (numbers.inOrder(message)) {
      case Message.Frame frame -> {
        timeline.record(frame);
        if (mode == Watch.Mode.PLAYING && System.nanoTime() - reportDue >= 0) {
          report();
        }
      }
      case Message.CensusTaken taken -> keep(taken);
      case Message.State(Message.Mode now, long _, String why) -> {
        mode =
            switch (now) {
              case PLAYING, WAITING -> Watch.Mode.PLAYING;
              case PAUSED -> Watch.Mode.PAUSED;
              case ENDED -> Watch.Mode.ENDED;
            };
        note = why;
        if (now == Message.Mode.WAITING && census != null) {
          Census reached = census;
          playback.ifPresent(it -> it.goOnUnlessReached(reached));
        }
        report();
      }
      case Message.Failure thrown -> {
        failure = Optional.of(thrown);
        if (mode != Watch.Mode.ENDED) {
          report();
        }
      }
      case Message.End(String reason) -> end(reason);
    }
  }

  /** Says that nothing more comes, for now, and why. */
  public synchronized void end(String why) {
    mode = Watch.Mode.ENDED;
    note = why;
    report();
  }

  /** Gives this error to whoever still waits for the first report. */
  public void refuse(RuntimeException error) {
    first.completeExceptionally(error);
  }

  /** Has the window open at this census, and not at the newest. */
  public void openAt(Census earlier) {
    openAt = Optional.of(earlier);
  }

  /** Whether the first report has been made, or refused. */
  public boolean hasReported() {
    return first.isDone();
  }

  /** Forgets everything, for a sample that starts again. */
  synchronized void restart() {
    timeline.clear();
    numbers = new FrameNumbers();
    failure = Optional.empty();
    mode = Watch.Mode.PAUSED;
  }

  synchronized void showStill(Census only, long nanos) {
    accept(new Message.CensusTaken(only.frame(), () -> only, nanos, true));
    report();
  }

  private void keep(Message.CensusTaken taken) {
    census = taken.census().get();
    censusNanos = taken.nanos();
    if (!taken.midFrame()) {
      timeline.keep(census);
    }
    if (mode == Watch.Mode.PLAYING) {
      report();
    }
  }

  private void report() {
    if (census == null) {
      return;
    }
    reportDue = System.nanoTime() + REPORT_NANOS;
    String renumbered =
        numbers.shift() == 0 || mode == Watch.Mode.ENDED
            ? ""
            : "the game's own frame " + Units.count(numbers.last() - numbers.shift());
    String notes =
        Stream.of(renumbered, playback.map(it -> it.noteFor(mode)).orElse(""), note)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    Watch.Report report =
        new Watch.Report(census, censusNanos, mode, numbers.last(), notes, failure);
    latest = report;
    first.complete(report);
    onChange.run();
  }

  /** Reports again, after a change that needed no word with the world. */
  synchronized void reportAgain() {
    report();
  }
}
