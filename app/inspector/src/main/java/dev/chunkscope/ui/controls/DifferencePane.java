package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.columns.CapacitySteps;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Two censuses side by side: the gain or loss, its causes, the findings, the maps and the rows. */
public final class DifferencePane extends VBox {
  private static final int MAX_FINDINGS = 8;
  private static final List<Figure> FIGURES =
      List.of(Figure.CHUNKS, Figure.ENTITIES, Figure.ARCHETYPES, Figure.SPILLED);

  private final Label headline = Parts.rigid(Parts.label("", "heading"));
  private final Label explanation = Parts.label("", "muted");
  private final Label notes = Parts.paragraph("", "strong");
  private final Waterfall waterfall;
  private final DifferenceDetails details;
  private final Label counts = Parts.paragraph("", "muted");
  private final FlowPane findings = Parts.styled(new FlowPane(), "chips");
  private final DataTable<DiffRow> rows;
  private final Label footnote = Parts.paragraph("", "muted");
  private final HBox footer = Parts.styled(Parts.strip(footnote), "footer");
  private List<String> chipTexts = List.of();
  private ChunkRules rules = ChunkRules.STANDARD;

  /**
   * Makes a pane whose table has the id {@code id-rows}, and whose head has {@code id-summary}.
   *
   * @param timed whether both sides can have run, so that their systems have times
   */
  public DifferencePane(
      Workspace workspace, String id, String beforeTitle, String afterTitle, boolean timed) {
    details = new DifferenceDetails(workspace.services(), id, beforeTitle, afterTitle, timed);
    rows = details.rows;
    rows.selectAtFirst(_ -> true);
    rows.selected().subscribe(_ -> describeSelection());
    rows.onOpen(row -> showArchetype(workspace, row));
    waterfall = Parts.named(new Waterfall(beforeTitle, afterTitle), id + "-waterfall");

    VBox head =
        new VBox(
            Parts.row(headline, explanation),
            notes,
            waterfall,
            counts,
            Parts.row(Parts.growing(findings), details.choice));
    Parts.named(Parts.styled(head, "pane-head", "difference-head"), id + "-summary");
    head.setMinHeight(USE_PREF_SIZE);
    findings.setMinWidth(0);
    setMinSize(0, 0);
    getChildren().addAll(head, Parts.growing(details), footer);
  }

  /** Shows a difference, with sentences that qualify its headline. */
  public void show(Difference difference, List<String> sentences) {
    notes.setText(String.join(" ", sentences));
    Parts.present(notes, !sentences.isEmpty());
    long change = difference.bytesChange();
    rules = difference.diff().after().census().rules();
    headline.setText(difference.headline());
    headline.getStyleClass().removeAll("good", "bad");
    if (change != 0) {
      headline.getStyleClass().add(change < 0 ? "good" : "bad");
    }
    explanation.setText(difference.explanation());
    waterfall.show(difference.before().ledger(), difference.after().ledger());
    details.show(difference);
    counts.setText(
        FIGURES.stream()
            .map(figure -> count(figure, difference))
            .collect(Collectors.joining("   ·   ")));
    showFindings(difference.findings());
  }

  /** Puts the keyboard in the table. */
  public void focusRows() {
    rows.requestFocus();
  }

  private static String count(Figure figure, Difference of) {
    return figure.title()
        + " "
        + DifferenceColumns.arrow(
            figure.text(of.before().totals()), figure.text(of.after().totals()));
  }

  private void showFindings(List<Diff.FindingChange> changes) {
    List<Diff.FindingChange> shown = changes.stream().limit(MAX_FINDINGS).toList();
    List<String> texts = new ArrayList<>(shown.stream().map(DifferencePane::chipText).toList());
    if (changes.size() > shown.size()) {
      texts.add("and " + Units.count(changes.size() - shown.size()) + " more");
    }

    if (!texts.equals(chipTexts)) {
      chipTexts = texts;
      findings.getChildren().clear();
      for (int i = 0; i < texts.size(); i++) {
        Label chip =
            Parts.badge(texts.get(i), i < shown.size() ? toneOf(shown.get(i).status()) : "plain");
        findings
            .getChildren()
            .add(i < shown.size() ? Tips.on(chip, shown.get(i).finding().summary()) : chip);
      }
    }
  }

  private static String chipText(Diff.FindingChange change) {
    List<String> subjects = change.finding().subjects().stream().map(TypeInfo::shortName).toList();
    String about =
        subjects.isEmpty() ? "" : " (" + subjects.getFirst() + (subjects.size() > 1 ? ", …)" : ")");
    return change.status().label() + ": " + change.finding().rule().id() + about;
  }

  private static String toneOf(Diff.Status status) {
    return switch (status) {
      case NEW -> "bad";
      case REMAINING -> "warn";
      case FIXED -> "good";
      case UNCHECKED -> "plain";
    };
  }

  /** What a row's cells cut short, and how near its layout is to another capacity. */
  private void describeSelection() {
    List<String> sentences = new ArrayList<>();
    rows.cursor()
        .ifPresent(
            row -> {
              String changed = DifferenceColumns.whatChanged(row);
              sentences.add(row.name() + (changed.isEmpty() ? "" : " — " + changed) + ".");
              if (row.afterArchetypes().size() == 1) {
                describeLayout(row.afterArchetypes().getFirst(), sentences);
              }
            });
    footnote.setText(String.join(" ", sentences));
    Parts.present(footer, !sentences.isEmpty());
  }

  private void describeLayout(ArchetypeInfo archetype, List<String> sentences) {
    CapacitySteps.of(rules, archetype)
        .ifPresent(
            steps -> {
              sentences.add(
                  "An entity takes %s B, and a chunk holds %s."
                      .formatted(
                          Units.count(archetype.entityBytes().getAsInt()),
                          Formats.of(Formats.widen(archetype.capacity()), Units::count)));
              archetype.types().stream()
                  .max(Comparator.comparingInt(type -> type.bytesPerEntity().getAsInt()))
                  .filter(_ -> steps.up().isPresent())
                  .ifPresent(
                      type ->
                          sentences.add(
                              "The largest type is %s, at %s B."
                                  .formatted(
                                      type.shortName(),
                                      Units.count(type.bytesPerEntity().getAsInt()))));
              steps
                  .up()
                  .ifPresent(
                      up ->
                          sentences.add(
                              "With %s B less in %s it would hold %s."
                                  .formatted(
                                      Units.count(up.bytes()),
                                      archetype.types().get(up.column()).shortName(),
                                      up.capacity())));
            });
  }

  /** Leads to the row's archetype, on whichever side the current world has it. */
  private static void showArchetype(Workspace workspace, DiffRow row) {
    workspace
        .current()
        .flatMap(
            world ->
                Stream.concat(row.afterArchetypes().stream(), row.beforeArchetypes().stream())
                    .filter(it -> world.analysed().census().archetype(it.id()).isPresent())
                    .findFirst())
        .ifPresent(archetype -> workspace.go(new Place.Archetype(archetype.id())));
  }
}
