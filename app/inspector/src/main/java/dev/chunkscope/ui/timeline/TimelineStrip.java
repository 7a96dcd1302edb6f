package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.ledger.LedgerHistory;
import dev.chunkscope.live.History;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;

/** Three small charts that show the trend, and scrub, from any view. */
public final class TimelineStrip extends HBox {
  private final Latest tracing;
  private final LedgerHistory ledgers = new LedgerHistory();
  private final List<FrameChart> charts =
      Stream.generate(() -> new FrameChart(false)).limit(3).toList();

  public TimelineStrip(Workspace workspace) {
    tracing = workspace.services().background().latest();
    for (FrameChart chart : charts) {
      new ChartGestures(chart, kept -> workspace.current().ifPresent(it -> it.scrubTo(kept)))
          .install();
      chart.setPrefSize(200, 30);
      getChildren().add(Parts.growing(chart));
    }
    setId("timeline-strip");
    setMinHeight(USE_PREF_SIZE);
  }

  /** Shows a world that has run at least one frame. */
  public void update(OpenWorld world) {
    History history = world.history();
    AnalysedCensus shown = world.analysed();
    tracing.submit(() -> chartsOf(history, shown), this::show);
  }

  /** Lets go of a world's history, which may be large. */
  public void clear() {
    charts.forEach(FrameChart::clear);
  }

  private List<Charts> chartsOf(History history, AnalysedCensus shown) {
    FrameScale scale = new FrameScale(Frames.of(history.spans()));
    long frame = shown.census().frame();
    Tracks tracks = new Tracks(history, scale, frame);
    return Stream.of(
            tracks.memory(ledgers, shown.diagnosis().ledger().world()),
            tracks.of(Series.MOVES),
            tracks.of(Series.SPILLS))
        .map(track -> new Charts(history, scale, frame, List.of(track)))
        .toList();
  }

  private void show(List<Charts> drawn) {
    for (int i = 0; i < charts.size(); i++) {
      charts.get(i).show(drawn.get(i), Optional.empty());
    }
  }
}
