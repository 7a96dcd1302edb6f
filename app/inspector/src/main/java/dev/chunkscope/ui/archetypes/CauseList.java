package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Causes;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.StackedBar;
import dev.chunkscope.ui.controls.Tips;
import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A ledger in full: its bar, and under each group every cause that has any bytes. */
final class CauseList extends VBox {
  private record Row(HBox node, Label size, Label share) {
    static Row of(Label name, String id) {
      Label size = Parts.named(Parts.rigid(new Label()), id);
      Label share = Parts.label("", "muted", "share");
      return new Row(Parts.row(name, Parts.spacer(), size, share), size, share);
    }

    void show(long bytes, long total) {
      Parts.present(node, bytes > 0);
      size.setText(Units.bytes(bytes));
      share.setText(Formats.percentOf(bytes, total));
    }
  }

  private final StackedBar bar = new StackedBar(14);
  private final Map<Cause.Group, Row> groups = new EnumMap<>(Cause.Group.class);
  private final Map<Cause, Row> causes = new EnumMap<>(Cause.class);

  CauseList() {
    getStyleClass().add("cause-list");
    getChildren().add(bar);
    VBox.setMargin(bar, new Insets(0, 0, 4, 0));
    for (Cause.Group group : Cause.Group.values()) {
      if (group != Cause.Group.UNKNOWN) {
        Row row = Row.of(new Label(group.label()), "detail-" + group.name());
        groups.put(group, row);
        getChildren().add(Tips.on(Parts.styled(row.node, "group"), group.definition()));
      }
      for (Cause cause : group.causes()) {
        Row row =
            Row.of(new Label(cause.label(), Parts.swatch(Ink.of(cause))), "detail-" + cause.key());
        causes.put(cause, row);
        getChildren().add(Tips.on(row.node, cause.definition()));
      }
    }
  }

  void show(Ledger ledger) {
    bar.show(Causes.parts(ledger));
    groups.forEach((group, row) -> row.show(ledger.bytes(group), ledger.total()));
    causes.forEach((cause, row) -> row.show(ledger.bytes(cause), ledger.total()));
  }
}
