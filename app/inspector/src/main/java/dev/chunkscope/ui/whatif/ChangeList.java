package dev.chunkscope.ui.whatif;

import dev.chunkscope.analysis.whatif.ChangeKind;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.UiServices;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The list of changes, with the ways to add to it. */
final class ChangeList extends VBox {
  private final Runnable edited;
  private final List<ChangeRow> rows = new ArrayList<>();
  private final VBox lines = Parts.styled(new VBox(), "changes");
  private final Label problem = Parts.named(Parts.paragraph("", "bad"), "whatif-problem");
  private final HBox footer;
  private String arguments = "";

  ChangeList(UiServices services, Runnable edited, Node... actions) {
    this.edited = edited;
    setId("whatif-changes");
    MenuButton add =
        Parts.named(Parts.rigid(new MenuButton("Add a change", Icon.ADD.node())), "whatif-add");
    for (ChangeKind kind : ChangeKind.values()) {
      MenuItem item = new MenuItem(kind.title());
      item.setOnAction(_ -> add(kind));
      add.getItems().add(item);
    }
    HBox strip = Parts.strip(add, Parts.spacer());
    strip.getChildren().addAll(actions);
    Runnable copy =
        () -> {
          Parts.copyToClipboard(arguments);
          services.tell("Copied the arguments for chunkscope whatif.");
        };
    footer =
        Parts.styled(
            Parts.strip(
                Parts.named(
                    Parts.button("Copy for the command line", Icon.COPY, copy), "whatif-copy")),
            "footer");
    getChildren().addAll(strip, Parts.growing(Parts.page(lines, problem)), footer);
  }

  List<Entry> entries() {
    return rows.stream().map(ChangeRow::entry).toList();
  }

  void setEntries(List<Entry> entries) {
    rows.clear();
    entries.forEach(entry -> rows.add(new ChangeRow(entry, edited, this::remove)));
    changed();
  }

  /** Adds an empty line, ready to be typed in. */
  void add(ChangeKind kind) {
    rows.add(new ChangeRow(new Entry(kind, "", true), edited, this::remove));
    lines.getChildren().add(rows.getLast());
    rows.getLast().edit();
    edited.run();
  }

  /** Shows what became of the lines, unless they have been edited since. */
  void show(WhatIfViewModel model) {
    if (model.entries().equals(entries())) {
      for (int line = 0; line < rows.size(); line++) {
        rows.get(line).show(model.hints().get(line));
      }
      problem.setText(model.problem());
      Parts.present(problem, !model.problem().isEmpty());
      arguments = model.result().map(WhatIfViewModel.Result::commandLine).orElse("");
      Parts.present(footer, model.result().isPresent());
    }
  }

  private void remove(ChangeRow row) {
    rows.remove(row);
    changed();
  }

  private void changed() {
    lines.getChildren().setAll(rows);
    edited.run();
  }
}
