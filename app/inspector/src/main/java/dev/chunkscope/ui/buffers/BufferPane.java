package dev.chunkscope.ui.buffers;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Facts;
import dev.chunkscope.ui.controls.Histogram;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Legend;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Plot;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One buffer type: its figures, its lengths, and the sweep of its inline capacity. */
final class BufferPane extends VBox {
  private final Workspace workspace;
  private final Label title = Parts.named(Parts.label("", "heading"), "buffer-title");
  private final Label shape = Parts.label("", "muted");
  private final Facts facts = Parts.named(new Facts(8), "buffer-facts");
  private final Histogram lengths = new Histogram();
  private final SweepChart bytes =
      new SweepChart(InlineSweep.Step::totalBytes, Ink.DATA, this::pick);
  private final SweepChart spills =
      new SweepChart(InlineSweep.Step::spilled, Ink.SPILLED_DATA, this::pick);
  private final Label picked = Parts.named(Parts.paragraph(""), "buffer-step");
  private final Button tryIt =
      Parts.named(Parts.button("", Icon.WHAT_IF, this::tryPicked), "try-inline");
  private final Button tryTrim =
      Parts.named(Parts.button("", Icon.WHAT_IF, this::tryTrim), "try-trim");
  private final HBox choice = Parts.row(picked, Parts.spacer(), Parts.styled(tryIt, "accent"));
  private final EmptyState curves;
  private @Nullable BufferViewModel model;
  private OptionalInt chosen = OptionalInt.empty();

  BufferPane(Workspace workspace) {
    this.workspace = workspace;
    bytes.setId("sweep");
    Tips.on(
        picked,
        "Each capacity is priced without holes. Buffers keep the room that they have needed: only a trim takes it back.");
    bytes.measureBytes();
    spills.alignWithBytes();
    bytes.setPrefHeight(190);
    spills.setPrefHeight(80);
    spills.setMinHeight(50);
    lengths.onPick(bar -> pick(bar * Objects.requireNonNull(model).lengthsPerBar()));
    curves =
        new EmptyState(
            Parts.section(
                "Total bytes, by inline capacity",
                Parts.growing(bytes),
                Parts.label("Spilled buffers, by inline capacity", "section-title"),
                Parts.growing(spills)));
    VBox histogram =
        Parts.section(
            "Buffers, by length",
            Parts.growing(lengths),
            new Legend(
                new Legend.Entry(Ink.DATA, "Still inline", "Their elements are in their chunk."),
                new Legend.Entry(Ink.SPILLED_DATA, "Spilled", Figure.SPILLED.definition()),
                new Legend.Entry(Ink.SPARE_CAPACITY, "Stranded", Figure.STRANDED.definition())));
    histogram.setPrefWidth(200);
    curves.setPrefWidth(300);
    HBox charts = new HBox(20, Parts.growing(histogram), Parts.growing(curves));
    charts.setMinHeight(0);
    getStyleClass().addAll("pane-head", "roomy");
    getChildren()
        .addAll(
            Parts.row(Parts.rigid(title), shape, Parts.spacer(), Parts.rigid(tryTrim)),
            facts,
            Parts.growing(charts),
            choice);
  }

  void show(BufferViewModel next) {
    BufferUsage usage = next.usage();
    if (model == null || !model.usage().type().equals(usage.type())) {
      chosen = OptionalInt.empty();
    }
    model = next;
    title.setText(usage.type().shortName());
    shape.setText(
        "%s in %s · elements of %s"
                .formatted(
                    Units.count(usage.buffers(), "buffer"),
                    Units.count(usage.archetypes().size(), "archetype"),
                    Units.bytes(usage.elementBytes()))
            + (usage.complete() ? "" : " · some lengths are unknown")
            + next.whyFixed());
    tryTrim.setText("Try a trim: " + Units.bytes(next.trimSavesBytes()) + " less, until they grow");
    Parts.present(tryTrim, next.trimSavesBytes() > 0);
    facts.show(next.facts());
    lengths.show(next.lengths());
    double limit = (usage.inlineCapacity() + 1.0) / next.lengthsPerBar();
    lengths.setMarks(
        List.of(new Plot.Mark(limit, "Inline limit: " + usage.inlineCapacity(), Ink.TEXT)));
    Parts.present(choice, next.sweep().isPresent());
    next.sweep()
        .ifPresentOrElse(
            sweep -> showSweep(next, sweep),
            () ->
                curves.explain(
                    Icon.BUFFERS,
                    "No sweep of the capacity",
                    "It needs every size and length in the archetypes that have this buffer."));
  }

  private void showSweep(BufferViewModel shown, InlineSweep sweep) {
    curves.showContent();
    InlineSweep.Step step = pickedStep(sweep);
    bytes.setMarks(marksOf(sweep));
    bytes.show(sweep.steps(), step.inlineCapacity(), shown::describe);
    spills.show(sweep.steps(), step.inlineCapacity(), shown::describe);
    picked.setText(shown.describe(step));
    tryIt.setText("Try inline " + step.inlineCapacity());
    Parts.present(tryIt, !step.equals(sweep.current()) && !sweep.usage().type().isBuiltIn());
  }

  /** A line for each capacity worth knowing, with all the reasons that it has. */
  private static List<Plot.Mark> marksOf(InlineSweep sweep) {
    Map<Integer, List<String>> reasons = new TreeMap<>();
    BiConsumer<InlineSweep.Step, String> note =
        (step, reason) ->
            reasons.computeIfAbsent(step.inlineCapacity(), _ -> new ArrayList<>()).add(reason);
    note.accept(sweep.best(), "best");
    note.accept(sweep.leastMemory(), "least memory");
    sweep.fewSpills().ifPresent(step -> note.accept(step, "95% stay inline"));
    note.accept(sweep.current(), "present capacity");
    return reasons.entrySet().stream()
        .map(
            it ->
                new Plot.Mark(
                    it.getKey() + 0.5,
                    it.getKey() + ": " + String.join(", ", it.getValue()),
                    it.getKey() == sweep.best().inlineCapacity() ? Ink.GOOD : Ink.MUTED))
        .toList();
  }

  private InlineSweep.Step pickedStep(InlineSweep sweep) {
    return sweep
        .at(chosen.orElse(-1))
        .orElse(sweep.usage().type().isBuiltIn() ? sweep.current() : sweep.best());
  }

  private void pick(int capacity) {
    chosen = OptionalInt.of(capacity);
    show(Objects.requireNonNull(model));
  }

  private void tryTrim() {
    Change trim = new Change.Trim(Objects.requireNonNull(model).usage().type());
    workspace.go(new Place.WhatIf(List.of(trim)));
  }

  private void tryPicked() {
    InlineSweep sweep = Objects.requireNonNull(model).sweep().orElseThrow();
    Change change = new Change.Inline(sweep.usage().type(), pickedStep(sweep).inlineCapacity());
    workspace.go(new Place.WhatIf(List.of(change)));
  }
}
