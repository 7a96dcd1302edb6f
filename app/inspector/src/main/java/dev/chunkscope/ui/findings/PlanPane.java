package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.plan.Step;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.input.Quantities;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Workspace;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The plan for the whole world, as steps to tick, with a target and types to keep as they are. */
final class PlanPane extends VBox {
  private final Workspace workspace;
  private final Latest searching;
  private final Latest pricing;
  private final Label outcome = Parts.named(Parts.paragraph(""), "plan-outcome");
  private final TextField targetField = Parts.named(new TextField(), "plan-target");
  private final MenuButton keep = Parts.named(new MenuButton("Keep"), "plan-keep");
  private final Rows<Step, StepRow> steps =
      Parts.named(new Rows<>(StepRow::new, StepRow::show), "plan-steps");
  private final Button tryIt =
      Parts.named(Parts.button("Try", Icon.WHAT_IF, this::tryTicked), "plan-try");
  private final Button copy =
      Parts.named(Parts.button("Copy edits", Icon.COPY, this::copy), "plan-copy");
  private final Map<String, TypeInfo> kept = new LinkedHashMap<>();
  private final Set<String> unticked = new HashSet<>();
  private OptionalLong target = OptionalLong.empty();
  private @Nullable Diagnosis diagnosis;
  private @Nullable PlanViewModel model;

  /** One step: a box to tick, and what the step saves after those above it. */
  private final class StepRow extends HBox {
    private final CheckBox box = new CheckBox();
    private final Label saves = Parts.rigid(Parts.label("", "muted"));
    private String key = "";

    StepRow() {
      box.setWrapText(true);
      box.setMnemonicParsing(false);
      box.setMinHeight(USE_PREF_SIZE);
      box.setMaxWidth(Double.MAX_VALUE);
      box.setOnAction(_ -> tick(key, box.isSelected()));
      getStyleClass().add("plan-step");
      getChildren()
          .addAll(Parts.growing(box), Tips.on(saves, "What it saves after the steps above it."));
    }

    void show(Step step) {
      key = PlanViewModel.keyOf(step);
      long holes = step.savesBytes() - step.ownSavesBytes();
      box.setText(
          step.summary()
              + (holes > 0
                  ? " Of its saving, %s is holes that close in passing."
                      .formatted(Units.bytes(holes))
                  : ""));
      box.setSelected(!unticked.contains(key));
      saves.setText(Units.bytes(step.savesBytes()));
    }
  }

  PlanPane(Workspace workspace) {
    this.workspace = workspace;
    searching = workspace.services().background().latest();
    pricing = workspace.services().background().latest();
    setId("plan");
    targetField.setPromptText("Target: 16 MiB");
    targetField.setPrefColumnCount(9);
    targetField.textProperty().addListener((_, _, text) -> aimAt(text));
    keep.setOnShowing(_ -> listTypes());
    getChildren()
        .addAll(
            Parts.strip(
                Parts.rigid(Parts.label("Plan", "strong")),
                Tips.on(
                    targetField, "Stop at the fewest steps that get the total under this size."),
                Parts.rigid(Tips.on(keep, "Choose types that the plan must leave as they are.")),
                Parts.spacer(),
                Tips.on(tryIt, "Predict the world with the ticked steps."),
                Tips.on(copy, "Copy the ticked steps, with their edits and cautions.")),
            Parts.growing(Parts.page(outcome, steps)));
  }

  /** Plans for a census. What the user chose for another world is forgotten. */
  void show(Diagnosis next, boolean sameWorld) {
    diagnosis = next;
    if (!sameWorld) {
      model = null;
      kept.clear();
      unticked.clear();
      targetField.clear();
      steps.show(List.of());
      outcome.setText("Planning…");
      Stream.of(tryIt, copy).forEach(button -> button.setDisable(true));
    }
    search();
  }

  private void search() {
    Diagnosis world = diagnosis;
    Set<String> keptNow = Set.copyOf(kept.keySet());
    Set<String> left = Set.copyOf(unticked);
    OptionalLong size = target;
    keep.setText(kept.isEmpty() ? "Keep" : "Keep " + Units.count(kept.size()));
    if (world != null) {
      searching.submit(() -> PlanViewModel.of(world, keptNow, size).without(left), this::show);
    }
  }

  private void show(PlanViewModel next) {
    model = next;
    outcome.setText(next.outcome());
    steps.show(next.steps());
    for (Button button : List.of(tryIt, copy)) {

      button.setDisable(next.changes().isEmpty());
    }
    keep.setDisable(next.types().isEmpty() && kept.isEmpty());
  }

  private void aimAt(String text) {
    target = Quantities.bytes(text.strip());
    Parts.toggle(targetField, "danger", target.isEmpty() && !text.isBlank());
    search();
  }

  private void tick(String key, boolean on) {
    if (on) {
      unticked.remove(key);
    } else {
      unticked.add(key);
    }
    PlanViewModel shown = model;
    Set<String> left = Set.copyOf(unticked);
    if (searching.isBusy()) {
      search();
    } else if (shown != null) {
      pricing.submit(() -> shown.without(left), this::show);
    }
  }

  private void listTypes() {
    Map<String, TypeInfo> types = new LinkedHashMap<>(kept);
    if (model != null) {
      model.types().forEach(type -> types.putIfAbsent(type.name(), type));
    }
    keep.getItems().setAll(types.values().stream().map(this::itemFor).toList());
  }

  private CheckMenuItem itemFor(TypeInfo type) {
    CheckMenuItem item =
        new CheckMenuItem(diagnosis == null ? type.shortName() : diagnosis.names().nameOf(type));
    item.setMnemonicParsing(false);
    item.setSelected(kept.containsKey(type.name()));
    item.setOnAction(
        _ -> {
          kept.compute(type.name(), (_, was) -> was == null ? type : null);
          search();
        });
    return item;
  }

  private void tryTicked() {
    if (model != null) {
      workspace.go(new Place.WhatIf(model.changes()));
    }
  }

  private void copy() {
    if (model != null) {
      Parts.copyToClipboard(model.edits());
      workspace.services().tell("Copied the edits.");
    }
  }
}
