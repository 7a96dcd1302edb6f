package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The controls of one line: a switch, its value, and under them what is wrong or could follow. */
final class ChangeRow extends VBox {
  private final Entry first;
  private final ChangeKind kind;
  private final CheckBox applied;
  private final TextField value;
  private final Label problem = Parts.paragraph("", "bad");
  private final FlowPane completions = Parts.styled(new FlowPane(), "links");
  private List<Completion> offered = List.of();

  ChangeRow(Entry entry, Runnable edited, Consumer<ChangeRow> remove) {
    first = entry;
    kind = entry.kind();
    applied = Tips.on(new CheckBox(kind.title()), kind.meaning());
    applied.setSelected(entry.applied());
    applied.selectedProperty().addListener((_, _, _) -> edited.run());
    value = Parts.styled(new TextField(entry.text()), "change-value");
    value.setPromptText(kind.needsValue() ? kind.example() : "All archetypes");
    value.setAccessibleText(kind.title());
    value.textProperty().addListener((_, _, _) -> edited.run());
    value.setOnAction(_ -> offered.stream().findFirst().ifPresent(this::complete));
    value.disableProperty().bind(applied.selectedProperty().not());
    Parts.present(problem, false);
    Parts.present(completions, false);
    getStyleClass().add("change");
    getChildren()
        .addAll(
            Parts.row(
                applied,
                Parts.spacer(),
                Parts.iconButton(Icon.CLOSE, "Remove this change", () -> remove.accept(this))),
            value,
            problem,
            completions);
  }

  Entry entry() {
    return first.edited(value.getText(), applied.isSelected());
  }

  void edit() {
    value.requestFocus();
  }

  void show(WhatIfViewModel.Hint hint) {
    boolean wrong = !hint.problem().isEmpty();
    problem.setText(hint.problem());
    Parts.present(problem, wrong);
    Parts.toggle(value, "invalid", wrong);
    boolean unfinished =
        applied.isSelected()
            && (wrong || !entry().counts() || value.getText().matches(".*,\\s*(=.*)?"));
    List<Completion> next = unfinished ? hint.completions() : List.of();
    if (!next.equals(offered)) {
      offered = next;
      completions
          .getChildren()
          .setAll(next.stream().map(it -> Parts.link(it.name(), () -> complete(it))).toList());
      Parts.present(completions, !next.isEmpty());
    }
  }

  private void complete(Completion completion) {
    value.setText(completion.text());
    value.requestFocus();
    int equals = completion.text().lastIndexOf('=');
    if (equals < 0 || kind == ChangeKind.CREATE) {
      value.positionCaret(equals < 0 ? completion.text().length() : equals);
    } else {
      value.selectRange(equals + 1, completion.text().length());
    }
  }
}
