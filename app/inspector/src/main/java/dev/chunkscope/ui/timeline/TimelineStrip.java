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
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Three small charts that show the trend, and scrub, from any view. */
public final class TimelineStrip extends HBox {
  private static final double HEIGHT = 30;

  private final Label hint = Parts.label("Play or step the world to see its trend here.", "muted");
  private final Latest tracing;
  private final LedgerHistory ledgers = new LedgerHistory();
  private final List<FrameChart> charts =
      Stream.generate(() -> new FrameChart(false)).limit(3).toList();

  public TimelineStrip(Workspace workspace) {
    tracing = workspace.services().background().latest();
    for (FrameChart chart : charts) {
      new ChartGestures(chart, kept -> workspace.current().ifPresent(it -> it.scrubTo(kept)))
          .install();
      chart.setPrefSize(200, HEIGHT);
      getChildren().add(Parts.growing(chart));
    }
    getChildren().add(hint);
    hint.setMinHeight(HEIGHT);
    setId("timeline-strip");
    setMinHeight(USE_PREF_SIZE);
  }

  /** Shows a world. The strip has its room before the first frame, so that Play moves nothing. */
  public void update(OpenWorld world) {
    History history = world.history();
    AnalysedCensus shown = world.analysed();
    tracing.submit(
        () -> history.spans().isEmpty() ? List.<Charts>of() : chartsOf(history, shown), this::show);
  }

  /** Lets go of a world's history, which may be large. */
  public void clear() {
    charts.forEach(FrameChart::clear);
  }

  private List<Charts> chartsOf(History history, AnalysedCensus shown) {
    FrameScale scale = new FrameScale(Frames.of(history.spans()));
    long frame = shown.census().frame();
    Tracks tracks = new Tracks(history, scale, frame);
    SystemInks systems = SystemInks.of(history.profileOf(history.spans()));
    return Stream.of(
            tracks.memory(ledgers, shown.diagnosis().ledger().world()),
            systems.timed().isEmpty() ? tracks.of(Series.CHUNKS) : tracks.time(systems),
            tracks.of(Series.ENTITIES))
        .map(track -> new Charts(history, scale, frame, List.of(track)))
        .toList();
  }

  private void show(List<Charts> drawn) {
    Parts.present(hint, drawn.isEmpty());
    charts.forEach(chart -> Parts.present(chart, !drawn.isEmpty()));
    for (int i = 0; i < drawn.size(); i++) {
      charts.get(i).show(drawn.get(i), Optional.empty());
    }
  }
}
