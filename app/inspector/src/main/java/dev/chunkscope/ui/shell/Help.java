package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The texts of the Help menu. */
final class Help {
  /** What a game writes to attach its world. */
  static final String ATTACH =
      """
      try (var _ = Probe.listen(game)) {
        while (running) game.update(dt);
      }\
      """;

  private static final List<String> OTHER_KEYS =
      List.of(
          "Enter", "In a table or on the chunk map: go on to what is selected",
          "Shift+Down", "In a table: select several rows",
          "Ctrl+C", "In a table: copy the selected rows",
          "Shift+F10", "In a table: sort, and choose columns",
          "Arrow keys", "On the chunk map, the slots and the timeline: move the selection");

  private Help() {}

  /** Terms and their meanings, given in turn. */
  static Node grid(List<String> pairs) {
    GridPane grid = Parts.styled(new GridPane(), "help-grid");
    for (int i = 0; i < pairs.size(); i += 2) {
      grid.addRow(i / 2, Parts.label(pairs.get(i), "code"), Parts.label(pairs.get(i + 1)));
    }
    return grid;
  }

  static void showKeys(Node under, List<Command> commands) {
    List<String> pairs = new ArrayList<>();
    commands.forEach(it -> pairs.addAll(List.of(it.keysAsShown(), it.title().replace("…", ""))));
    int half = Math.ceilDiv(commands.size(), 2) * 2;
    HBox columns =
        new HBox(40, grid(pairs.subList(0, half)), grid(pairs.subList(half, pairs.size())));
    Panes.popOver(Parts.section("Keyboard", columns, new Separator(), grid(OTHER_KEYS)))
        .show(under, Panes.BELOW);
  }

  static void showAttaching(Node under) {
    Label advice =
        Parts.paragraph(
            "With chunkscope-probe on its path, the game shows on the start page. It needs no JavaFX,"
                + " and keeps its own loop and thread.",
            "muted");
    advice.setPrefWidth(420);
    Panes.popOver(Parts.section("Attach a running game", Parts.label(ATTACH, "code"), advice))
        .show(under, Panes.BELOW);
  }

  static void showAbout(Node under) {
    String version =
        Optional.ofNullable(Help.class.getModule().getDescriptor())
            .flatMap(ModuleDescriptor::rawVersion)
            .orElse("");
    VBox card =
        new VBox(
            Parts.label("Chunkscope " + version, "heading"),
            Parts.label(
                "An ECS engine with real 16 KiB chunks, and an inspector for their memory."),
            Parts.label(
                "Java %s, JavaFX %s"
                    .formatted(Runtime.version(), System.getProperty("javafx.version")),
                "muted"));
    Panes.popOver(Parts.named(card, "about")).show(under, Panes.BELOW);
  }
}
