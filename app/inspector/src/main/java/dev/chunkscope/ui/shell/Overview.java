package dev.chunkscope.ui.shell;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.notes.WorldNotes;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** What stands over every view: the bytes by cause, the top finding, and what to bear in mind. */
final class Overview extends VBox {
  private final Workspace workspace;
  private final Label total = Parts.named(new Label(), "total");
  private final Label counts = Parts.named(Parts.label("", "caption"), "counts");
  private final CauseBar bar;
  private final Hyperlink findings = link("all-findings", "", this::showTopFinding);
  private final Hyperlink allNotes = link("all-notes", "", this::showNotes);
  private final Hyperlink assemblies;
  private final Hyperlink typeNames;
  private final Label saving = Parts.rigid(Parts.label("", "strong"));
  private final Banner headline = new Banner("headline", saving, findings);
  private final Banner past = new Banner("past", link("now", "Back to now", this::showNow));
  private final Banner notes;

  Overview(Workspace workspace, FileCommands files) {
    this.workspace = workspace;
    assemblies = link("choose-assemblies", files.assemblies.title(), files.assemblies.run());
    typeNames = link("choose-type-names", files.typeNames.title(), files.typeNames.run());
    notes = new Banner("notes", allNotes, assemblies, typeNames);
    bar = new CauseBar(new CauseLinks(workspace)::follow);
    VBox figures = Tips.on(Parts.rigid(new VBox(total, counts)), Figure.TOTAL.definition());
    setId("overview");
    // The past stands beside the headline, so that scrubbing moves nothing under the pointer.
    headline.setMinWidth(0);
    getChildren()
        .addAll(
            Parts.row(figures, Parts.growing(bar)),
            new HBox(8, Parts.growing(headline), Parts.rigid(past)),
            notes);
    workspace.observe(() -> workspace.current().ifPresent(this::show));
    workspace.filterProblem().addListener((_, _, _) -> workspace.current().ifPresent(this::show));
  }

  private static Hyperlink link(String id, String text, Runnable action) {
    return Parts.named(Parts.rigid(Parts.link(text, action)), id);
  }

  private void show(OpenWorld world) {
    AnalysedCensus analysed = world.analysed();
    Totals totals = analysed.totals();
    total.setText(Units.bytes(analysed.ledger().total()));
    counts.setText(
        Units.count(totals.entities(), "entity")
            + " in "
            + Units.count(totals.chunks(), "chunk")
            + (analysed.filter().text().isEmpty() ? "" : " match"));
    bar.show(analysed.ledger());
    showHeadline(analysed, world.isOutdated());
    past.show(
        Icon.TIMELINE,
        world.showsThePast()
            ? "Showing frame %s of %s."
                .formatted(
                    Units.count(analysed.census().frame()), Units.count(world.report().frame()))
            : "");
    showNotes(world);
  }

  private void showHeadline(AnalysedCensus analysed, boolean outdated) {
    List<Finding> all = analysed.diagnosis().findings();
    String problem = workspace.filterProblem().getValue();
    Parts.present(findings, problem.isEmpty() && !all.isEmpty());
    findings.setText(Units.count(all.size(), "finding"));
    // A baked scene's finding is priced for the instances to come, which its summary says.
    long saves = all.isEmpty() ? 0 : all.getFirst().ownSavesBytes();
    Parts.present(
        saving, problem.isEmpty() && !outdated && saves > 0 && !analysed.census().baked());
    saving.setText("The fix saves " + Units.bytes(saves));
    // It takes the headline's place, so that nothing jumps while a query is half typed.
    if (!problem.isEmpty()) {
      headline.show(Icon.FILTER, problem);
    } else if (outdated) {
      headline.show(
          Icon.WARNING,
          "The file could not be read again. These figures are of its last good version.");
    } else if (!all.isEmpty()) {
      headline.show(Icon.WARNING, all.getFirst().summary());
    } else if (analysed.census().totals().usedBytes().isEmpty()) {
      headline.show(Icon.INFO, "No findings, but the rules that need sizes could not be applied.");
    } else {
      headline.show(
          Icon.HEALTHY,
          "No findings. "
              + WorldNotes.onOwnCap(analysed.diagnosis())
                  .orElseGet(() -> WorldNotes.onHealthy(analysed.diagnosis().ledger().world())));
    }
  }

  private void showNotes(OpenWorld world) {
    Census census = world.analysed().census();
    boolean file = world.isDescribedByFile();
    List<String> all = notesOf(world.analysed());
    notes.show(Icon.INFO, String.join("\n\n", all));

    allNotes.setText(Units.count(all.size(), "note"));
    Parts.present(assemblies, file && census.totals().usedBytes().isEmpty());
    Parts.present(typeNames, file && census.types().stream().anyMatch(it -> !it.isNamed()));
  }

  private static List<String> notesOf(AnalysedCensus analysed) {
    String baked =
        "This is the scene as baked, before play. To see what a prefab's instances would cost, spawn them in What if.";
    return Stream.concat(
            analysed.notes().stream(), Stream.of(baked).filter(_ -> analysed.census().baked()))
        .toList();
  }

  private void showNotes() {
    VBox all = Parts.section("About these figures");
    for (String note : notesOf(workspace.current().orElseThrow().analysed())) {
      Label paragraph = Parts.paragraph(note);
      paragraph.setPrefWidth(520);
      all.getChildren().add(paragraph);
    }
    Panes.popOver(all, PopOver.ArrowLocation.TOP_RIGHT).show(allNotes, Panes.BELOW);
  }

  private void showTopFinding() {
    workspace.current().orElseThrow().analysed().diagnosis().findings().stream()
        .findFirst()
        .ifPresent(top -> workspace.go(Place.Finding.of(top)));
  }

  private void showNow() {
    workspace.current().ifPresent(OpenWorld::showNow);
  }
}
