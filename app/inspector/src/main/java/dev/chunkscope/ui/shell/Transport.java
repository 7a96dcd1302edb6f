package dev.chunkscope.ui.shell;

import dev.chunkscope.live.Playback;
import dev.chunkscope.live.Watch;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls that step and play the current world. */
final class Transport extends HBox {
  private record Speed(double factor) {
    @Override
    public String toString() {
      return factor == Playback.FLAT_OUT ? "Max" : String.valueOf(factor).replace(".0", "") + "×";
    }
  }

  /** A timeline this long took ten seconds of play to make. */
  private static final long MIN_FRAMES_TO_ASK = 600;

  final Command reset;
  final Command play;
  final Command step;
  final Command stepSystem;
  final Command run;

  private final Workspace workspace;
  private final Button playButton;
  private final Button runButton;
  private final ChoiceBox<Speed> speed = Parts.named(new ChoiceBox<>(), "speed");
  private final Label frame = Parts.named(new Label(), "frame");
  private @Nullable RunForm form;

  Transport(Workspace workspace) {
    this.workspace = workspace;
    ObservableValue<Boolean> steers = workspace.whether(it -> it.watch().playback().isPresent());
    ObservableValue<Boolean> owns =
        workspace.whether(it -> it.watch().playback().filter(Playback::isHosted).isPresent());
    reset = new Command("reset", "Reset", Icon.RESET, "Shortcut+R", owns, this::reset);
    play =
        new Command(
            "play", "Play or pause", Icon.PLAY, "F5", steers, () -> steer(Playback::playOrPause));
    step =
        new Command(
            "step", "Step one frame", Icon.STEP, "F6", steers, () -> steer(it -> it.step(1)));
    stepSystem =
        new Command(
            "step-system",
            "Step one system",
            Icon.STEP_SYSTEM,
            "F7",
            steers,
            () -> steer(Playback::stepSystem));
    run =
        new Command(
            "run", "Run some frames, or until…", Icon.RUN_UNTIL, "F8", steers, this::askHowFar);
    playButton = play.button();
    runButton = run.button();
    Stream.of(0.1, 0.25, 1.0, 4.0, Playback.FLAT_OUT)
        .map(Speed::new)
        .forEach(speed.getItems()::add);
    speed.setOnAction(_ -> changeSpeed());
    Tips.on(speed, "The speed of play. At 1× a sample runs 60 frames a second.");
    setId("transport");
    getStyleClass().add("row");
    getChildren()
        .addAll(
            reset.button(),
            playButton,
            step.button(),
            stepSystem.button(),
            runButton,
            Parts.rigid(speed),
            frame);
    workspace.observe(this::update);
  }

  private void steer(Consumer<Playback> order) {
    workspace
        .current()
        .ifPresent(
            world -> {
              world.showNow();
              world.watch().playback().ifPresent(order);
            });
  }

  private void reset() {
    long frames = workspace.current().orElseThrow().report().frame();
    if (frames < MIN_FRAMES_TO_ASK) {
      steer(Playback::reset);
      return;
    }
    VBox card =
        new VBox(
            Parts.label(
                "Starting again drops the timeline of " + Units.count(frames, "frame") + "."));
    PopOver question = Panes.popOver(card);
    Runnable confirm =
        () -> {
          question.hide();
          steer(Playback::reset);
        };
    card.getChildren()
        .add(
            Parts.row(
                Parts.named(Parts.button("Reset", Icon.RESET, confirm), "confirm-reset"),
                Parts.button("Keep it", Icon.CLOSE, question::hide)));
    question.show(this, Panes.BELOW);
  }

  private void changeSpeed() {
    double factor = speed.getValue().factor();
    workspace.current().flatMap(it -> it.watch().playback()).ifPresent(it -> it.setSpeed(factor));
  }

  private void askHowFar() {
    if (form == null) {
      form = new RunForm(this::steer);
    }
    form.show(runButton);
  }

  private void update() {
    Optional<OpenWorld> world = workspace.current();
    Optional<Playback> hosted =
        world.flatMap(it -> it.watch().playback()).filter(Playback::isHosted);
    Parts.present(speed, hosted.isPresent());
    hosted.ifPresent(it -> speed.setValue(new Speed(it.speed())));
    Optional<Watch.Report> report = world.map(OpenWorld::report);
    boolean playing = report.filter(it -> it.mode() == Watch.Mode.PLAYING).isPresent();
    (playing ? Icon.PAUSE : Icon.PLAY).applyTo((FontIcon) playButton.getGraphic());
    frame.setText(
        report
            .filter(it -> it.mode() != Watch.Mode.STILL || it.frame() > 0)
            .map(
                it ->
                    "Frame "
                        + Units.count(it.frame())
                        + (it.note().isEmpty() ? "" : " · " + it.note()))
            .orElse(""));
  }
}
