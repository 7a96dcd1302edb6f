package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The lines to change, as a diff, with a button that copies them. */
final class EditBox extends HBox {
  private final Rows<String, Label> lines =
      new Rows<>(() -> Parts.paragraph("", "code"), EditBox::fill);
  private List<Edit> edits = List.of();

  EditBox(Workspace workspace) {
    Runnable copy =
        () -> {
          Parts.copyToClipboard(FindingText.editText(edits));
          workspace.services().tell("Copied the edit.");
        };
    getStyleClass().add("edit");
    getChildren()
        .addAll(
            Parts.growing(lines),
            Parts.rigid(
                Parts.named(
                    Parts.iconButton(Icon.COPY, "Copy the edit", copy), "finding-copy-edit")));
  }

  void show(List<Edit> shown) {
    edits = shown;
    lines.show(FindingText.editLines(shown));
    Parts.present(this, !shown.isEmpty());
  }

  private static void fill(Label label, String line) {
    label.setText(line);
    Parts.toggle(label, "added", line.startsWith("+"));
    Parts.toggle(label, "removed", line.startsWith("-"));
  }
}
