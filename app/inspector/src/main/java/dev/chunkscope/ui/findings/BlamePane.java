package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Who causes a finding, from which line and since when, and whose queries pay for it. */
final class BlamePane extends VBox {
  private final Hyperlink systems;
  private final HBox causedBy;
  private final Label sites = Parts.named(Parts.paragraph("", "code"), "finding-sites");
  private final Label walkedBy = Parts.named(Parts.paragraph("", "muted"), "finding-walkers");
  private final Sparkline sparkline = new Sparkline();
  private final Label growth = Parts.named(Parts.label("", "muted"), "finding-trend");
  private final HBox trendRow = Parts.row(sparkline, growth);

  BlamePane(Workspace workspace) {
    systems =
        Parts.named(
            Parts.link("", () -> workspace.go(new Place.Tab(ViewKind.TIMELINE))),
            "finding-systems");
    causedBy =
        Parts.row(
            Parts.rigid(Parts.label("Caused by")),
            Tips.on(systems, "See what each system did, on the timeline."));
    getStyleClass().add("blame");
    getChildren().addAll(causedBy, sites, trendRow, walkedBy);
  }

  void show(Finding finding, Trend trend) {
    systems.setText(String.join(", ", finding.systems()));
    Parts.present(causedBy, !finding.systems().isEmpty());
    sites.setText(
        finding.sites().stream().map(site -> "at " + site).collect(Collectors.joining("\n")));
    Parts.present(sites, !finding.sites().isEmpty());
    walkedBy.setText("Walked by " + FindingText.walkersOf(finding) + ".");
    Parts.present(walkedBy, !finding.walkers().isEmpty());
    Trend.Point first = trend.points().getFirst();
    sparkline.show(trend);
    growth.setText(
        "From %s at frame %s to %s"
            .formatted(
                Units.count(first.chunks(), "chunk"),
                Units.count(first.frame()),
                Units.count(trend.points().getLast().chunks())));
    Parts.present(trendRow, trend.isWorthDrawing());
  }
}
