package dev.chunkscope.ui.guide;

import dev.chunkscope.live.Playback;
import dev.chunkscope.live.Watch;
import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** One line over a sample: its lesson, then what to look for, then what its fix is worth. */
public final class GuideStrip extends HBox {
  private final Workspace workspace;
  private final Label text = Parts.named(new Label(), "lesson");
  private final Button compare =
      Parts.named(Parts.button("", Icon.COMPARE, this::compare), "compare-fix");
  private final Map<ViewKind, String> remarks = new EnumMap<>(ViewKind.class);
  private Optional<Sample> sample = Optional.empty();
  private Optional<Sample> dismissed = Optional.empty();

  public GuideStrip(Workspace workspace) {
    this.workspace = workspace;
    setId("guide");
    getStyleClass().add("row");
    Button show = Parts.named(Parts.button("Show me", Icon.SHOW, this::showMe), "show-me");
    getChildren()
        .addAll(
            Icon.LESSON.node(),
            text,
            Parts.spacer(),
            Tips.on(show, "Play the sample, in the view that shows its lesson best."),
            Tips.on(
                compare,
                "Run this sample and its twin for "
                    + TwinRun.FRAMES
                    + " frames, and compare their memory and time."),
            Parts.iconButton(Icon.CLOSE, "Hide this sample's lesson", this::dismiss));
    workspace.observe(this::update);
    workspace.navigator().view().subscribe(this::showLine);
  }

  private void update() {
    Optional<Sample> now = workspace.current().flatMap(world -> world.origin().sample());
    if (!now.equals(sample)) {
      sample = now;
      remarks.clear();
      showLine();
      compare.setText(
          now.filter(Sample::isFixed).isPresent()
              ? "Compare with the fault"
              : "Compare with the fix");
      Parts.present(compare, now.flatMap(Samples::twinOf).isPresent());
    }
    Parts.present(this, now.isPresent() && !now.equals(dismissed));
  }

  private void showMe() {
    OpenWorld world = workspace.current().orElseThrow();
    Lesson lesson = sample.flatMap(Lesson::of).orElseThrow();
    world.showNow();
    world.watch().playback().ifPresent(Playback::play);
    workspace.go(lesson.sight());
    say(lesson.sight(), lesson.look());
  }

  private void compare() {
    Sample one = sample.orElseThrow();
    Sample twin = Samples.twinOf(one).orElseThrow();
    // A world in play would take time from both.
    workspace
        .current()
        .filter(it -> it.report().mode() == Watch.Mode.PLAYING)
        .flatMap(it -> it.watch().playback())
        .ifPresent(Playback::playOrPause);
    compare.setDisable(true);
    workspace
        .services()
        .job(
            "Comparing with " + twin.name(),
            progress -> {
              try {
                return TwinRun.of(one.isFixed() ? twin : one, one.isFixed() ? one : twin, progress);
              } finally {
                workspace.services().background().post(() -> compare.setDisable(false));
              }
            },
            run -> {
              if (sample.equals(Optional.of(one))) {
                workspace.filterText().set("");
                workspace.go(run.pair());
                say(run.pair(), run.text());
              }
            });
  }

  private void dismiss() {
    dismissed = sample;
    update();
  }

  private void say(Place where, String remark) {
    remarks.put(where.view(), remark);
    showLine();
  }

  /** A remark shows only over the view that it is about. The tooltip keeps the lesson. */
  private void showLine() {
    String lesson = sample.flatMap(Lesson::of).map(Lesson::text).orElse("");
    String line = remarks.getOrDefault(workspace.navigator().view().getValue(), lesson);
    text.setText(line);
    Tips.on(text, lesson.equals(line) ? line : lesson + "\n" + line);
  }
}
