package dev.chunkscope.ui.shell;

import dev.chunkscope.analysis.filter.Condition;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.live.Playback;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Asks how far to run: a number of frames, or until a condition holds. */
final class RunForm {
  private final Consumer<Consumer<Playback>> steer;
  private final TextField until = Parts.named(new TextField("chunks>2000"), "run-until");
  private final TextField frames = Parts.named(new TextField("100"), "run-frames");
  private final Label problem = Parts.named(Parts.paragraph("", "bad"), "run-problem");
  private final PopOver popOver;

  RunForm(Consumer<Consumer<Playback>> steer) {
    this.steer = steer;

    until.setOnAction(_ -> runUntil());
    frames.setOnAction(_ -> runFrames());
    VBox form =
        new VBox(
            Parts.section(
                "Run until",
                Parts.row(
                    Parts.growing(until), Parts.button("Run", Icon.RUN_UNTIL, this::runUntil)),
                Parts.paragraph(
                    "Compare the world's chunks, entities, archetypes, allocated, unused, spilled,"
                        + " spilledBytes, total or frame, as in total>64MiB or c:Boss.",
                    "muted")),
            Parts.section(
                "Or run this many frames",
                Parts.row(Parts.growing(frames), Parts.button("Run", Icon.STEP, this::runFrames))),
            problem);
    form.setPrefWidth(380);
    popOver = Panes.popOver(form);
  }

  void show(Node under) {
    complain("");
    popOver.show(under, Panes.BELOW);
    until.requestFocus();
    until.selectAll();
  }

  private void runUntil() {
    try {
      Condition condition = Condition.parse(until.getText());
      start(playback -> playback.runUntil(condition));
    } catch (InputException wrong) {
      complain(String.valueOf(wrong.getMessage()));
    }
  }

  private void runFrames() {
    long count = Quantities.whole(frames.getText()).orElse(0);
    if (count < 1) {
      complain("\"" + frames.getText() + "\" is not a number of frames, such as 100.");
    } else {
      start(playback -> playback.step(count));
    }
  }

  private void start(Consumer<Playback> order) {
    popOver.hide();
    steer.accept(order);
  }

  private void complain(String text) {
    problem.setText(text);
    Parts.present(problem, !text.isEmpty());
  }
}
