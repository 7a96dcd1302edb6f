package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.census.Census;
import dev.chunkscope.link.Message;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Watch;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One world in the window, as last seen. All that it hands out is immutable, except its watch. */
public final class OpenWorld {
  private record Seen(
      Watch.Report report, History history, AnalysedCensus analysed, boolean past) {}

  private final Workspace workspace;
  private final Latest analysing;
  private final AtomicBoolean refreshPosted = new AtomicBoolean();
  private Origin origin;
  private Watch watch;
  private Seen seen;
  private @Nullable Census pinned;
  private @Nullable Census beforeReload;
  private boolean outdated;

  /** The newest analysis, which may not have been shown yet. It saves diagnosing a census twice. */
  private volatile AnalysedCensus newest;

  OpenWorld(Workspace workspace, Origin origin, Watch watch, AnalysedCensus first) {
    this.workspace = workspace;
    this.origin = origin;
    this.watch = watch;
    analysing = workspace.services().background().latest();
    seen = new Seen(watch.report(), History.NONE, first, false);
    newest = first;
    pinned = watch.openAt().orElse(null);
    watch.onChange(this::postRefresh);
    postRefresh();
  }

  /** What the views show: the newest census, or the one that the user scrubbed back to. */
  public AnalysedCensus analysed() {
    return seen.analysed();
  }

  public String name() {
    return analysed().census().name();
  }

  /** The name, and enough of the origin to tell two worlds of one name apart. */
  public String label() {
    return origin.brief().endsWith(":" + name()) && !origin.brief().startsWith("live")
        ? name()
        : name() + " (" + origin.brief().replace("live:" + name(), "live") + ")";
  }

  public Origin origin() {
    return origin;
  }

  /** The way to step the world, and to ask it for what a census does not hold. */
  public Watch watch() {
    return watch;
  }

  /** Whether it came from a file that gives only the layout: a Unity file or a capture. */
  public boolean isDescribedByFile() {
    return origin.file().isPresent() && !watch.hasValues() && !watch.runs();
  }

  public Watch.Report report() {
    return seen.report();
  }

  public History history() {
    return seen.history();
  }

  /** Whether the views show an earlier frame than the world has reached. */
  public boolean showsThePast() {
    return seen.past();
  }

  /** Whether its file has changed since, and could not be read again. */
  public boolean isOutdated() {
    return outdated;
  }

  void markOutdated() {
    outdated = true;
    workspace.changed();
  }

  /** Shows a kept census in every view, until {@link #showNow}. */
  public void scrubTo(Census kept) {
    pinned = kept.equals(report().census()) ? null : kept;
    refresh();
  }

  public void showNow() {
    pinned = null;
    refresh();
  }

  /** Shows the latest news and then no more, so that a picture can be drawn. */
  public void stopFollowing() {
    watch.onChange(() -> {});
    refresh();
  }

  /** A census of this world, named for a comparison. */
  public Moment momentOf(Census census) {
    return new Moment(
        watch.runs() ? label() + ", frame " + Units.count(census.frame()) : label(), census);
  }

  /** The censuses of this world that can be compared, oldest first. The last is the newest. */
  public List<Moment> moments() {
    List<Moment> moments = new ArrayList<>();
    if (beforeReload != null) {
      moments.add(new Moment(label() + ", before it changed", beforeReload));
    }
    Census now = report().census();
    history().censuses().stream()
        .filter(kept -> kept.frame() != now.frame())
        .forEach(kept -> moments.add(momentOf(kept)));
    moments.add(momentOf(now));
    return moments;
  }

  /** Takes over a new reading of the same source. The user's place and selection stay. */
  void reload(Origin newOrigin, Watch newWatch, AnalysedCensus first) {
    beforeReload = report().census();
    outdated = false;
    watch.close();
    origin = newOrigin;
    watch = newWatch;
    newest = first;
    pinned = watch.openAt().orElse(null);
    watch.onChange(this::postRefresh);
    refresh();
  }

  void refresh() {
    Watch watched = watch;
    Census wanted = pinned;
    boolean wasPast = showsThePast();
    Filter filter = workspace.filter();
    analysing.submit(
        () -> {
          Watch.Report report = watched.report();
          History history = watched.history();
          AnalysedCensus last = newest;
          boolean resting = report.mode() == Watch.Mode.PLAYING && !wasPast && last.isFresh();
          newest =
              last.updated(
                  wanted != null ? wanted : resting ? last.taken() : report.census(),
                  it -> watched.explain(it, history),
                  filter);
          return new Seen(
              report, history, newest, wanted != null && !wanted.equals(report.census()));
        },
        this::show);
  }

  void close() {
    watch.close();
  }

  private void show(Seen now) {
    Optional<Message.Failure> failure = now.report().failure();
    if (failure.isPresent() && !failure.equals(report().failure())) {
      workspace.services().fail(failure.get().text(), failure.get().trace());
    }
    seen = now;
    workspace.changed();
  }

  /** Called on the world's thread, which must not wait for a window that is behind. */
  private void postRefresh() {
    if (refreshPosted.compareAndSet(false, true)) {
      workspace.services().background().post(() -> refreshPosted.set(false), this::refresh);
    }
  }
}
