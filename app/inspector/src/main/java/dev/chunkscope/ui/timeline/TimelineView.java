package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.ledger.LedgerHistory;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.live.History;
import dev.chunkscope.live.Playback;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Choice;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Map;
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
  private static final double ZOOM_STEP = 1.5;
  private static final double CHART_SHARE = 0.58;

  private final Workspace workspace;
  private final Latest drawing;
  private final FrameChart chart = new FrameChart(true);
  private final LedgerHistory ledgers = new LedgerHistory();
  private final Button zoomIn =
      Parts.iconButton(
          Icon.ZOOM_IN, "Zoom in, to the selected frames if there are some (+)", this::zoomIn);
  private final Button zoomOut = Parts.iconButton(Icon.ZOOM_OUT, "Zoom out (−)", this::zoomOut);
  private final StackPane chartPane = Parts.styled(new StackPane(chart), "page");
  private final Label range = Parts.named(Parts.label("", "strong"), "frame-range");
  private final Label hint = Parts.label("", "muted");
  private final Button allFrames = Parts.button("All frames", Icon.CLOSE, this::selectAll);
  private final Button compare = Parts.button("Compare", Icon.COMPARE, this::compare);
  private final ActivityTables tables;
  private final SplitPane split;
  private final EmptyState node;
  private @Nullable OpenWorld world;
  private Optional<Frames> selected = Optional.empty();
  private Optional<Frames> zoom = Optional.empty();

  public TimelineView(Workspace workspace) {
    this.workspace = workspace;
    drawing = workspace.services().background().latest();
    tables = new ActivityTables(workspace);
    chart.setId("frame-chart");
    new ChartGestures(chart, this::scrub).install(this::select);
    chart.setOnScroll(
        turn -> {
          if (turn.getDeltaY() != 0) {
            zoomBy(turn.getDeltaY() > 0 ? 1 / ZOOM_STEP : ZOOM_STEP, chart.frameAt(turn.getX()));
          }
        });
    chart.setOnKeyTyped(
        key -> {
          switch (key.getCharacter()) {
            case "+", "=" -> zoomIn();
            case "-" -> zoomOut();
            default -> {}
          }
        });
    zoomIn.setId("timeline-zoom-in");
    zoomOut.setId("timeline-zoom-out");
    compare.setId("compare-frames");
    Tips.on(
        compare,
        "Compare the two ends of the selected frames, or the past frame that shows with the last.");
    Choice<Boolean> queries = new Choice<>(List.of(false, true), it -> it ? "Queries" : "Systems");
    queries.value().subscribe(tables::showQueries);
    VBox lower =
        new VBox(
            Parts.strip(
                queries,
                Parts.rigid(range),
                hint,
                Parts.spacer(),
                allFrames,
                zoomOut,
                zoomIn,
                compare),
            Parts.growing(tables));
    split = Panes.split(Orientation.VERTICAL, CHART_SHARE, chartPane, lower);
    node = new EmptyState(split);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld shown) {
    History history = shown.history();
    AnalysedCensus analysed = shown.analysed();
    if (!shown.equals(world) || history.spans().isEmpty()) {
      selected = Optional.empty();
      zoom = Optional.empty();
    }
    world = shown;
    if (history.spans().isEmpty()) {
      drawing.submit(
          () -> analysed.census().activity().map(recent -> SystemRow.of(recent, analysed)),
          systems ->
              showWithoutHistory(shown, analysed.census().activity(), systems.orElse(List.of())));
      return;
    }
    Optional<Frames> drawn = zoom;
    Optional<Frames> counted = selected;
    drawing.submit(
        () -> TimelineViewModel.of(history, analysed, drawn, counted, ledgers), this::show);
  }

  @Override
  public void reveal(Place place) {
    chart.requestFocus();
  }

  @Override
  public Place place() {
    return new Place.Tab(ViewKind.TIMELINE);
  }

  private void show(TimelineViewModel model) {
    arrange(true);
    chart.show(model.charts(), selected);
    range.setText("In " + model.counted());
    hint.setText("Drag to select frames, scroll to zoom, click to go back.");
    tables.show(model.activity(), model.systems(), model.inks());
  }

  private void showWithoutHistory(
      OpenWorld shown, Optional<Activity> recent, List<SystemRow> systems) {
    Optional<Playback> playback = shown.watch().playback();
    if (recent.isPresent()) {
      arrange(false);
      range.setText("In the last " + Units.count(recent.get().frames(), "frame"));
      hint.setText("Charts need a world that runs in this window.");
      tables.show(recent.get(), systems, Map.of());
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
      split.setDividerPositions(CHART_SHARE);
    } else if (!charts) {
      split.getItems().remove(chartPane);
    }
    Parts.present(allFrames, selected.isPresent() || zoom.isPresent());
    List.of(zoomOut, zoomIn, compare).forEach(button -> Parts.present(button, charts));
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

  private void zoomIn() {
    if (selected.isPresent() && !selected.equals(zoom)) {
      zoom = selected;
      workspace.current().ifPresent(this::update);
    } else {
      chart.charts().ifPresent(shown -> zoomBy(1 / ZOOM_STEP, shown.cursor()));
    }
  }

  private void zoomOut() {
    chart.charts().ifPresent(shown -> zoomBy(ZOOM_STEP, shown.cursor()));
  }

  private void zoomBy(double factor, long fixed) {
    OpenWorld shown = Objects.requireNonNull(world);
    if (!shown.history().spans().isEmpty()) {
      Frames all = Frames.of(shown.history().spans());
      Frames now = zoom.orElse(all);
      Frames next = now.zoomed(factor, Math.clamp(fixed, now.first(), now.last())).within(all);
      zoom = Optional.of(next).filter(frames -> !frames.equals(all));
      update(shown);
    }
  }

  private void selectAll() {
    zoom = Optional.empty();
    selected = Optional.empty();
    workspace.current().ifPresent(this::update);
  }

  private void compare() {
    OpenWorld shown = Objects.requireNonNull(world);
    long last = shown.report().frame();
    Optional<Frames> sinceShown =
        Optional.of(shown)
            .filter(OpenWorld::showsThePast)
            .map(it -> Frames.between(it.analysed().census().frame() + 1, last));
    Frames frames = selected.or(() -> sinceShown).or(() -> zoom).orElse(new Frames(1, last));
    Census before = shown.history().nearest(frames.first() - 1).orElseThrow();
    Census after = shown.history().nearest(frames.last()).orElseThrow();
    workspace.go(new Place.Comparison(shown.momentOf(before), shown.momentOf(after)));
  }
}
