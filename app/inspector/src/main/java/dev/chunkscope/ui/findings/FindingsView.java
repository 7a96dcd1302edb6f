package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.live.History;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The ranked findings and the plan, beside the selected finding in full. */
public final class FindingsView implements View {
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

  private final Workspace workspace;
  private final Latest listing;
  private final ListView<Finding> list = Parts.named(new ListView<>(), "findings");
  private final Label count = Parts.rigid(Parts.label("", "strong"));
  private final Label skipped = Parts.named(Parts.paragraph("", "muted"), "findings-skipped");
  private final HBox footer = Parts.styled(Parts.strip(skipped), "footer");
  private final FindingPane pane;
  private final PlanPane plan;
  private final EmptyState content;
  private final VBox node;
  private @Nullable OpenWorld shown;
  private @Nullable AnalysedCensus analysed;
  private @Nullable FindingsViewModel model;

  /** The finding to keep selected as censuses come and go. */
  private Optional<Place.Finding> chosen = Optional.empty();

  public FindingsView(Workspace workspace) {
    this.workspace = workspace;
    listing = workspace.services().background().latest();
    pane = new FindingPane(workspace);
    list.setCellFactory(_ -> new FindingCard(finding -> model == null ? 0 : model.share(finding)));
    list.getSelectionModel().selectedItemProperty().addListener((_, _, finding) -> pick(finding));
    list.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            pane.showEvidence();
          } else if (COPY.match(key)) {
            pane.copy();
          }
        });
    VBox ranked = new VBox(Parts.strip(count), Parts.growing(list));
    plan = new PlanPane(workspace);
    content = new EmptyState(pane);
    Region left = Panes.split(Orientation.VERTICAL, 0.56, ranked, plan);
    Region both = Panes.split(Orientation.HORIZONTAL, 0.42, left, content);
    node = Parts.named(new VBox(Parts.growing(both), footer), "findings-view");
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld world) {
    AnalysedCensus now = world.analysed();
    if (analysed == null || !now.diagnosis().equals(analysed.diagnosis())) {
      plan.show(now.diagnosis(), world.equals(shown));
    }
    shown = world;
    if (!now.equals(analysed)) {
      analysed = now;
      History history = world.history();
      listing.submit(() -> FindingsViewModel.of(now, history), this::show);
    }
  }

  @Override
  public void reveal(Place place) {
    if (place instanceof Place.Finding wanted) {
      if (analysed != null) {
        analysed.diagnosis().findings().stream()
            .filter(finding -> Place.Finding.of(finding).equals(wanted))
            .flatMap(finding -> finding.atFault().stream().limit(1))
            .findFirst()
            .ifPresent(workspace::unfilter);
      }
      chosen = Optional.of(wanted);
      indexOfChosen()
          .ifPresent(
              index -> {
                list.getSelectionModel().select(index);
                list.scrollTo(index);
              });
    }
    list.requestFocus();
  }

  @Override
  public Place place() {
    return chosen.<Place>map(it -> it).orElse(new Place.Tab(ViewKind.FINDINGS));
  }

  private void show(FindingsViewModel next) {
    model = next;
    count.setText(next.count());
    skipped.setText(next.notLookedAt());
    Parts.present(footer, !next.notLookedAt().isEmpty());
    Optional<Place.Finding> kept = chosen;
    list.getSelectionModel().clearSelection();
    list.getItems().setAll(next.findings());
    chosen = kept;
    if (!next.findings().isEmpty()) {
      content.showContent();
      list.getSelectionModel().select(indexOfChosen().orElse(0));
    } else if (next.hidden() > 0) {
      content.explain(
          Icon.FILTER,
          "The filter hides every finding",
          "None of the "
              + Units.count(next.hidden(), "finding")
              + " concerns an archetype that matches.",
          Parts.button("Clear the filter", Icon.CLOSE, () -> workspace.filterText().set("")));
    } else if (next.analysed().diagnosis().knowsEverySize()) {
      content.explain(
          Icon.HEALTHY,
          "Nothing to fix",
          "No rule finds waste here that is worth your time. The line below says what was not checked."
              + (next.analysed().census().baked()
                  ? " This is the scene before play: use What if to spawn its prefabs."
                  : ""));
    } else {
      content.explain(
          Icon.HELP,
          "Too little is known to judge this world",
          "Most rules need the sizes of the types. For a Unity file, choose its assemblies in the World menu.");
    }
  }

  /** A finding stays the same one while it blames any of the same types. */
  private OptionalInt indexOfChosen() {
    List<Finding> findings = list.getItems();
    return IntStream.range(0, findings.size())
        .filter(
            i -> chosen.filter(it -> findings.get(i).isAbout(it.rule(), it.subjects())).isPresent())
        .findFirst();
  }

  private void pick(@Nullable Finding finding) {
    if (finding != null && model != null) {
      chosen = Optional.of(Place.Finding.of(finding));
      pane.show(model, finding);
    }
  }
}
