package dev.chunkscope.ui.shell;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.Census;
import dev.chunkscope.live.Timeline;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Job;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import javafx.animation.PauseTransition;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;

/** The source, what watching it costs, and the job under way. */
final class StatusLine {
  final StatusBar node = Parts.named(new StatusBar(), "status");

  private final Workspace workspace;
  private final Label cost = Parts.named(new Label(), "cost");
  private final Hyperlink cancel = Parts.named(Parts.link("Cancel", this::cancel), "cancel");
  private final PauseTransition tick = new PauseTransition(Duration.millis(100));
  private final PauseTransition forget = new PauseTransition(Duration.seconds(6));
  private String message = "";

  StatusLine(Workspace workspace) {
    this.workspace = workspace;
    Tips.on(
        cost,
        "What the inspector costs. A census is the only work that it does on the world's thread."
            + " The analysis runs on its own threads, and the timeline keeps within "
            + Units.bytes(Timeline.BUDGET)
            + ".");
    node.getRightItems().add(Parts.styled(Parts.row(cancel, cost), "status-items"));
    tick.setOnFinished(_ -> update());
    forget.setOnFinished(_ -> say(""));
    workspace.services().jobs().subscribe(this::update);
    workspace.observe(this::update);
  }

  void say(String text) {
    message = text;
    update();
    if (!text.isEmpty()) {
      forget.playFromStart();
    }
  }

  private void cancel() {
    workspace.services().jobs().forEach(Job::cancel);
  }

  private void update() {
    Optional<Job> job = workspace.services().jobs().stream().findFirst();
    Optional<OpenWorld> world = workspace.current();
    Parts.present(cancel, job.isPresent());
    // The status bar hides its progress bar at 0.
    node.setProgress(job.map(it -> it.share() == 0 ? -1 : it.share()).orElse(0.0));
    String otherwise = message.isEmpty() ? world.map(this::sourceOf).orElse("") : message;
    node.setText(job.map(Job::text).orElse(otherwise));
    cost.setText(world.map(StatusLine::costOf).orElse(""));
    if (job.isPresent()) {
      tick.playFromStart();
    }
  }

  private String sourceOf(OpenWorld world) {
    return world.origin().brief()
        + " · "
        + Units.count(world.analysed().census().totals().archetypes(), "archetype")
        + totalOfSource(world);
  }

  /** The sum over the scenes of a build, or the worlds of a capture. */
  private String totalOfSource(OpenWorld world) {
    List<Census> all =
        workspace.worlds().stream()
            .filter(
                other -> world.origin().file().isPresent() && other.origin().equals(world.origin()))
            .map(other -> other.analysed().census())
            .toList();
    return all.size() < 2
        ? ""
        : " · all %s together: %s"
            .formatted(
                Units.count(all.size(), all.getFirst().baked() ? "scene" : "world"),
                Units.bytes(all.stream().mapToLong(WorldLedger::totalBytes).sum()));
  }

  private static String costOf(OpenWorld world) {
    StringJoiner parts = new StringJoiner(" · ");
    if (world.report().censusNanos() > 0) {
      parts.add("census " + Formats.time(world.report().censusNanos()));
    }
    parts.add("analysis " + Formats.time(world.analysed().nanos()));
    if (world.watch().runs()) {
      parts.add("timeline " + Units.bytes(world.history().bytes()));
    }
    return parts.toString();
  }
}
