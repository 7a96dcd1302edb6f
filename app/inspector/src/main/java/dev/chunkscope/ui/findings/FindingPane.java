package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Advice;
import dev.chunkscope.analysis.diagnosis.Evidence;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.diagnosis.Price;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One finding in full, with the ways on from it. */
final class FindingPane extends VBox {
  private static final int MAX_LINKS = 6;

  private final Workspace workspace;
  private final Label title = Parts.paragraph("", "heading");
  private final Button show =
      Parts.named(Parts.button("Show", Icon.SHOW, this::showEvidence), "finding-show");
  private final Button tryIt =
      Parts.named(Parts.button("Try the fix", Icon.WHAT_IF, this::tryFix), "finding-try");
  private final Button entities =
      Parts.named(
          Parts.button("Show entities", Icon.ENTITIES, this::showEntities), "finding-entities");
  private final GridPane evidence = Parts.styled(new GridPane(), "evidence");
  private final Label cause = Parts.paragraph("");
  private final BlamePane blame;
  private final Label fix = Parts.named(Parts.paragraph(""), "finding-fix");
  private final Label gain = Parts.paragraph("", "strong");
  private final EditBox edit;
  private final Rows<String, Label> cautions =
      Parts.named(new Rows<>(FindingPane::caution, Label::setText), "finding-cautions");
  private final VBox fixSection;
  private final Rows<Advice, OtherWayRow> ways;
  private final VBox otherWays;
  private final FlowPane archetypes = Parts.styled(new FlowPane(), "links");
  private final VBox concerned = Parts.section("Archetypes", archetypes);
  private List<String> linked = List.of();
  private @Nullable Finding finding;
  private @Nullable FindingText text;
  private Optional<Place> evidencePlace = Optional.empty();

  FindingPane(Workspace workspace) {
    this.workspace = workspace;
    setId("finding");
    blame = new BlamePane(workspace);
    edit = new EditBox(workspace);
    fixSection = Parts.styled(Parts.section("Fix", fix, gain, edit, cautions), "fix");
    ways =
        Parts.named(
            new Rows<>(() -> new OtherWayRow(workspace), OtherWayRow::show), "finding-ways");
    otherWays = Parts.section("Other ways", ways);
    ColumnConstraints labels = new ColumnConstraints();
    labels.setMinWidth(USE_PREF_SIZE);
    evidence.getColumnConstraints().add(labels);
    // Long names must not widen the page.
    evidence.setMinWidth(0);
    archetypes.setMinWidth(0);
    Button copy = Parts.named(Parts.button("Copy", Icon.COPY, this::copy), "finding-copy");
    HBox actions =
        Parts.row(
            Tips.on(Parts.styled(tryIt, "accent"), "Predict the world with this fix."),
            Tips.on(show, "See the evidence in its own view."),
            Tips.on(entities, "Light the entities at fault in the scene."),
            Tips.on(copy, "Copy the finding as text."));
    getChildren()
        .addAll(
            Parts.styled(new VBox(title, actions), "pane-head", "roomy"),
            Parts.growing(
                Parts.page(
                    Parts.section("Cause", cause, blame),
                    fixSection,
                    otherWays,
                    Parts.section("Evidence", evidence),
                    concerned)));
  }

  void show(FindingsViewModel model, Finding shown) {
    finding = shown;
    evidencePlace = model.evidenceOf(shown);
    title.setText(shown.summary());
    show.setDisable(evidencePlace.isEmpty());
    Parts.present(
        entities,
        workspace.current().filter(it -> it.watch().hasValues()).isPresent()
            && shown.atFault().stream().anyMatch(it -> it.chunks() > 0));
    text = new FindingText(model.analysed().diagnosis());
    Parts.present(tryIt, shown.price().filter(Price::canBeTried).isPresent());
    cause.setText(shown.cause());
    blame.show(shown, model.trendOf(shown));
    fix.setText(shown.fix().text());
    gain.setText(
        shown
            .price()
            .map(Price::text)
            .map(it -> Character.toUpperCase(it.charAt(0)) + it.substring(1) + ".")
            .orElse(""));
    Parts.present(gain, shown.price().isPresent());
    edit.show(shown.fix().edits());
    cautions.show(shown.fix().cautions());
    Parts.toggle(fixSection, "none", shown.fix().remedy().isEmpty());
    ways.show(shown.otherWays());
    Parts.present(otherWays, !shown.otherWays().isEmpty());
    evidence.getChildren().clear();
    for (Evidence figure : shown.evidence()) {
      evidence.addRow(
          evidence.getChildren().size() / 2,
          Parts.label(figure.label(), "muted"),
          Parts.label(figure.text()));
    }
    linkArchetypes(
        shown.atFault().stream().filter(it -> it.chunks() > 0).toList(), model.analysed().names());
  }

  private static Label caution() {
    Label caution = Parts.paragraph("", "caution");
    caution.setGraphic(Parts.styled(Icon.WARNING.node(), "warn"));
    return caution;
  }

  void showEvidence() {
    evidencePlace.ifPresent(workspace::go);
  }

  void copy() {
    if (finding != null && text != null) {
      Parts.copyToClipboard(text.plain(finding));
      workspace.services().tell("Copied the finding.");
    }
  }

  private void tryFix() {
    if (finding != null) {
      finding.price().ifPresent(price -> workspace.go(new Place.WhatIf(price.trial())));
    }
  }

  /** Links are remade only when they change, so that one can be clicked while the world plays. */
  private void linkArchetypes(List<ArchetypeInfo> all, ArchetypeNames names) {
    List<ArchetypeInfo> first = all.subList(0, Math.min(MAX_LINKS, all.size()));
    String more =
        all.size() > first.size() ? "and " + Units.count(all.size() - first.size()) + " more" : "";
    List<String> state = Stream.concat(first.stream().map(names::nameOf), Stream.of(more)).toList();
    Parts.present(concerned, !all.isEmpty());
    if (!state.equals(linked)) {
      linked = state;
      archetypes.getChildren().clear();
      for (ArchetypeInfo archetype : first) {
        Place place = new Place.Archetype(archetype.id());
        Hyperlink link = Parts.link(names.nameOf(archetype), () -> workspace.go(place));
        link.maxWidthProperty().bind(archetypes.widthProperty());
        archetypes.getChildren().add(link);
      }
      archetypes.getChildren().add(Parts.label(more, "muted"));
    }
  }

  private void showEntities() {
    Finding shown = Objects.requireNonNull(finding);
    List<ArchetypeInfo> atFault = shown.atFault();
    String label =
        atFault.size() == 1
            ? workspace.current().orElseThrow().analysed().nameOfArchetype(atFault.getFirst().id())
            : Units.count(atFault.size(), "archetype");
    workspace.go(Place.Entities.of(label + ": " + shown.rule().verdict(), atFault));
  }
}
