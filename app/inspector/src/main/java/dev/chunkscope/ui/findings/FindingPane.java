package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One finding in full, with the ways on from it. */
final class FindingPane extends VBox {
  private static final int MOST_LINKS = 6;

  private final Workspace workspace;
  private final Label title = Parts.paragraph("", "heading");
  private final Button show =
      Parts.named(Parts.button("Show", Icon.SHOW, this::showEvidence), "finding-show");
  private final Button tryIt =
      Parts.named(Parts.button("Try the fix", Icon.WHAT_IF, this::tryFix), "finding-try");
  private final GridPane evidence = Parts.styled(new GridPane(), "evidence");
  private final Label cause = Parts.paragraph("");
  private final Label fix = Parts.paragraph("");
  private final Label gain = Parts.label("", "strong");
  private final Label command = Parts.label("", "code", "muted");
  private final HBox price = Parts.row(Parts.rigid(gain), command);
  private final Label options = Parts.paragraph("");
  private final VBox otherWays = Parts.section("Other ways", options);
  private final FlowPane archetypes = Parts.styled(new FlowPane(), "links");
  private final VBox concerned = Parts.section("Archetypes", archetypes);
  private List<String> linked = List.of();
  private @Nullable Finding finding;
  private Optional<Place> evidencePlace = Optional.empty();

  FindingPane(Workspace workspace) {
    this.workspace = workspace;
    setId("finding");
    ColumnConstraints labels = new ColumnConstraints();
    labels.setMinWidth(USE_PREF_SIZE);
    evidence.getColumnConstraints().add(labels);
    Button copy = Parts.named(Parts.button("Copy", Icon.COPY, this::copy), "finding-copy");
    HBox actions =
        Parts.row(
            Tips.on(Parts.styled(tryIt, "accent"), "Predict the world with this fix."),
            Tips.on(show, "See the evidence in its own view."),
            Tips.on(copy, "Copy the finding as text."));
    getChildren()
        .addAll(
            Parts.styled(new VBox(title, actions), "pane-head", "roomy"),
            Parts.growing(
                Parts.page(
                    Parts.section("Evidence", evidence),
                    Parts.section("Cause", cause),
                    Parts.styled(Parts.section("Fix", fix, price), "fix"),
                    otherWays,
                    concerned)));
  }

  void show(FindingsViewModel model, Finding shown) {
    finding = shown;
    evidencePlace = model.evidenceOf(shown);
    title.setText(shown.summary());
    show.setDisable(evidencePlace.isEmpty());
    Parts.present(tryIt, shown.price().isPresent());
    evidence.getChildren().clear();
    for (Finding.Evidence figure : shown.evidence()) {
      Label label = Parts.label(figure.label(), "muted");
      GridPane.setValignment(label, VPos.TOP);
      evidence.addRow(evidence.getChildren().size() / 2, label, Parts.paragraph(figure.value()));
    }
    cause.setText(shown.cause());
    fix.setText(shown.fix());
    Parts.present(price, shown.price().isPresent());
    shown
        .price()
        .ifPresent(
            it -> {
              gain.setText(it.gain());
              command.setText(it.text().commandLine(it.changes()));
            });
    options.setText(
        shown.options().stream().map(it -> "•  " + it).collect(Collectors.joining("\n")));
    Parts.present(otherWays, !shown.options().isEmpty());
    linkArchetypes(shown.archetypes(), model.analysed().names());
  }

  void showEvidence() {
    evidencePlace.ifPresent(workspace::go);
  }

  void copy() {
    if (finding != null) {
      Parts.copyToClipboard(finding.text());
      workspace.services().tell("Copied the finding.");
    }
  }

  private void tryFix() {
    if (finding != null) {
      finding.price().map(FindingsViewModel::trialOf).ifPresent(workspace::go);
    }
  }

  /** Links are remade only when they change, so that one can be clicked while the world plays. */
  private void linkArchetypes(List<ArchetypeInfo> all, ArchetypeNames names) {
    List<ArchetypeInfo> first = all.subList(0, Math.min(MOST_LINKS, all.size()));
    String more =
        all.size() > first.size() ? "and " + Units.count(all.size() - first.size()) + " more" : "";
    List<String> state = Stream.concat(first.stream().map(names::nameOf), Stream.of(more)).toList();
    Parts.present(concerned, !all.isEmpty());
    if (!state.equals(linked)) {
      linked = state;
      archetypes.getChildren().clear();
      for (ArchetypeInfo archetype : first) {
        Place place = new Place.Archetype(archetype.id());
        archetypes
            .getChildren()
            .add(Parts.link(names.nameOf(archetype), () -> workspace.go(place)));
      }
      archetypes.getChildren().add(Parts.label(more, "muted"));
    }
  }
}
