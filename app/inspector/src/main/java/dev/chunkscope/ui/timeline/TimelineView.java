package dev.chunkscope.ui.timeline;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Playback;
import dev.chunkscope.live.Span;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Choice;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The figures of every frame, over the systems and queries of the frames that are selected. */
public final class TimelineView implements View {
  private record Drawn(Traces traces, Frames frames, Activity activity) {}

  private final Workspace workspace;
  private final Latest drawing;
  private final FrameChart chart =
      new FrameChart(List.of(Series.values()), this::scrub, this::select);
  private final StackPane chartPane = Parts.styled(new StackPane(chart), "page");
  private final Label range = Parts.named(Parts.label("", "strong"), "frame-range");
  private final Label hint = Parts.label("", "muted");
  private final Button all = Parts.button("All frames", Icon.CLOSE, this::selectAll);
  private final Button compare = Parts.button("Compare", Icon.COMPARE, this::compare);
  private final ActivityTables tables;
  private final SplitPane split;
  private final EmptyState node;
  private @Nullable OpenWorld world;
  private Optional<Frames> selected = Optional.empty();

  public TimelineView(Workspace workspace) {
    this.workspace = workspace;
    drawing = workspace.services().background().latest();
    tables = new ActivityTables(workspace.services());
    chart.setId("frame-chart");
    chart.setMinSize(0, 0);
    compare.setId("compare-frames");
    Tips.on(compare, "Compare the kept censuses nearest to the two ends of these frames.");
    Choice<Boolean> queries = new Choice<>(List.of(false, true), it -> it ? "Queries" : "Systems");
    queries.value().subscribe(tables::showQueries);
    VBox lower =
        new VBox(
            Parts.strip(queries, Parts.rigid(range), hint, Parts.spacer(), all, compare),
            Parts.growing(tables));
    split = Panes.split(Orientation.VERTICAL, 0.54, chartPane, lower);
    node = new EmptyState(split);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld shown) {
    History history = shown.history();
    Census census = shown.analysed().census();
    if (!shown.equals(world) || history.spans().isEmpty()) {
      selected = Optional.empty();
    }
    world = shown;
    if (history.spans().isEmpty()) {
      drawing.submit(census::activity, recent -> showWithoutHistory(shown, recent));
      return;
    }
    Optional<Frames> wanted = selected;
    drawing.submit(() -> draw(history, wanted), drawn -> show(drawn, census.frame()));
  }

  @Override
  public void reveal(Place place) {
    chart.requestFocus();
  }

  @Override
  public Place place() {
    return new Place.Tab(ViewKind.TIMELINE);
  }

  private static Drawn draw(History history, Optional<Frames> wanted) {
    List<Span> spans =
        wanted
            .map(frames -> history.between(frames.first(), frames.last()))
            .filter(some -> !some.isEmpty())
            .orElse(history.spans());
    return new Drawn(
        new Traces(history),
        new Frames(spans.getFirst().firstFrame(), spans.getLast().lastFrame()),
        history.activityOf(spans));
  }

  private void show(Drawn drawn, long cursor) {
    arrange(true);
    chart.show(drawn.traces(), cursor, selected);
    range.setText("In " + drawn.frames());
    hint.setText("Drag across the charts to select frames. Click to go back to a kept census.");
    tables.show(drawn.activity());
  }

  private void showWithoutHistory(OpenWorld shown, Optional<Activity> recent) {
    Optional<Playback> playback = shown.watch().playback();
    if (recent.isPresent()) {
      arrange(false);
      range.setText("In the last " + Units.count(recent.get().frames(), "frame"));
      hint.setText("Charts need a world that runs in this window.");
      tables.show(recent.get());
    } else if (playback.isPresent()) {
      node.explain(
          Icon.TIMELINE,
          "No frame has run yet",
          "Play or step the world. Every frame is recorded, with what each system did in it.",
          Parts.styled(Parts.button("Play", Icon.PLAY, this::play), "accent"));
    } else {
      node.explain(
          Icon.TIMELINE,
          "This world does not run",
          "A file shows one moment. For a timeline, open a sample or attach a running game.");
    }
  }

  private void arrange(boolean charts) {
    node.showContent();
    if (charts && !split.getItems().contains(chartPane)) {
      split.getItems().addFirst(chartPane);
      split.setDividerPositions(0.54);
    } else if (!charts) {
      split.getItems().remove(chartPane);
    }
    Parts.present(all, selected.isPresent());
    Parts.present(compare, charts);
  }

  private void play() {
    workspace.current().flatMap(it -> it.watch().playback()).ifPresent(Playback::play);
  }

  private void scrub(Census kept) {
    workspace.current().ifPresent(it -> it.scrubTo(kept));
  }

  private void select(Frames frames) {
    selected = Optional.of(frames);
    workspace.current().ifPresent(this::update);
  }

  private void selectAll() {
    selected = Optional.empty();
    workspace.current().ifPresent(this::update);
  }

  private void compare() {
    OpenWorld shown = Objects.requireNonNull(world);
    Frames frames = selected.orElse(new Frames(1, shown.report().frame()));
    Census before = shown.history().nearest(frames.first() - 1).orElseThrow();
    Census after = shown.history().nearest(frames.last()).orElseThrow();
    workspace.go(new Place.Comparison(shown.momentOf(before), shown.momentOf(after)));
  }
}
