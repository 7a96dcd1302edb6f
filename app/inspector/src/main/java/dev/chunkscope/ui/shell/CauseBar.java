package dev.chunkscope.ui.shell;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Causes;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.StackedBar;
import dev.chunkscope.ui.controls.Tips;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The total as one bar, over its three groups and their largest causes. Each can be clicked. */
final class CauseBar extends VBox {
  /** About what one letter and one swatch take, in pixels. */
  private static final double LETTER = 5.9;

  private static final double SWATCH = 32;

  private Ledger ledger = Ledger.EMPTY;
  private final StackedBar bar = new StackedBar(20);
  private final Map<Cause.Group, Label> titles = new EnumMap<>(Cause.Group.class);
  private final Map<Cause, Hyperlink> links = new EnumMap<>(Cause.class);

  /** Makes a bar that tells which cause was picked, and on which node. */
  CauseBar(BiConsumer<Cause, Node> onPick) {
    HBox groups = Parts.styled(new HBox(), "groups");
    for (Cause.Group group : Cause.Group.values()) {
      Label title = Parts.named(Parts.rigid(Parts.label("", "group")), "group-" + group.name());
      titles.put(group, title);
      HBox causes = Parts.styled(new HBox(), "causes");
      for (Cause cause : group.causes()) {
        Hyperlink link =
            Parts.named(new Hyperlink("", Parts.swatch(Ink.of(cause))), "cause-" + cause.key());
        link.setOnAction(_ -> onPick.accept(cause, link));
        links.put(cause, link);
        causes.getChildren().add(link);
      }
      VBox column = new VBox(title, causes);
      title.textProperty().subscribe(text -> Parts.present(column, !text.isEmpty()));
      groups.getChildren().add(column);
    }
    bar.onPick(part -> onPick.accept(Cause.valueOf(part.ink().name()), bar));
    setId("cause-bar");
    setMinWidth(0);
    setPrefWidth(0);
    widthProperty().addListener((_, _, _) -> show(ledger));
    getChildren().addAll(Parts.named(bar, "bar"), groups);
  }

  void show(Ledger newLedger) {
    ledger = newLedger;
    bar.show(Causes.parts(ledger));
    List<Cause> listed = thoseThatFit();
    links.forEach(
        (cause, link) -> {
          Parts.present(link, listed.contains(cause));
          link.setText(textOf(cause));
          Tips.on(link, Causes.describe(ledger, cause));
        });
    titles.forEach(
        (group, title) -> {
          long bytes = ledger.bytes(group);
          String share = Formats.percentOf(bytes, ledger.total());
          title.setText(bytes == 0 ? "" : group.label() + " " + share);
          Tips.on(title, group.label() + ": " + Units.bytes(bytes) + "\n" + group.definition());
        });
  }

  /** The largest causes, as many as fit on one line, so that the views below never move. */
  private List<Cause> thoseThatFit() {
    List<Cause> listed = new ArrayList<>();
    double room = getWidth() - 2 * SWATCH;
    for (Cause cause : ledger.bySize()) {
      room -= SWATCH + LETTER * textOf(cause).length();
      if (room >= 0 && ledger.visible().contains(cause)) {
        listed.add(cause);
      }
    }
    return listed;
  }

  private String textOf(Cause cause) {
    return cause.label() + " " + Units.bytes(ledger.bytes(cause));
  }
}
