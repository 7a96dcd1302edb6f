package dev.chunkscope.ui.timeline;

import dev.chunkscope.live.History;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;

/** Three small charts that show the trend, and scrub, from any view. */
public final class TimelineStrip extends HBox {
  private final Workspace workspace;
  private final Latest tracing;
  private final List<FrameChart> charts;

  public TimelineStrip(Workspace workspace) {
    this.workspace = workspace;
    tracing = workspace.services().background().latest();
    charts = Stream.of(Series.CHUNKS, Series.MOVES, Series.SPILLS).map(this::chartOf).toList();
    setId("timeline-strip");
    setMinHeight(USE_PREF_SIZE);
    getChildren().addAll(charts);
  }

  /** Shows a world that has run at least one frame. */
  public void update(OpenWorld world) {
    History history = world.history();
    long frame = world.analysed().census().frame();
    tracing.submit(
        () -> new Traces(history),
        traces -> charts.forEach(chart -> chart.show(traces, frame, Optional.empty())));
  }

  private FrameChart chartOf(Series series) {
    FrameChart chart =
        new FrameChart(
            List.of(series), kept -> workspace.current().ifPresent(it -> it.scrubTo(kept)), null);
    chart.setPrefSize(200, 30);
    return Parts.growing(chart);
  }
}
