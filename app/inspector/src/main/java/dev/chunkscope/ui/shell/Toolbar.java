package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.Navigator;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** Back and forward, files, the choice of world, its transport and the filter. */
final class Toolbar extends HBox {
  final FileCommands files;
  final Transport transport;
  final FilterField filter;
  final Command start;
  final Command back;
  final Command forward;
  final Command find;
  final Command nextWorld;

  private final Workspace workspace;
  private final MenuButton worlds = Parts.named(new MenuButton("", Icon.WORLD.node()), "worlds");
  private List<String> listed = List.of();

  Toolbar(Workspace workspace, Opener opener, Runnable toggleStartPage) {
    this.workspace = workspace;
    files = new FileCommands(workspace, opener);
    transport = new Transport(workspace);
    filter = new FilterField(workspace);
    Navigator navigator = workspace.navigator();
    ObservableValue<Boolean> anyWorld = workspace.whether(_ -> true);
    start =
        new Command("start-page", "Start page", Icon.START, "Alt+Home", anyWorld, toggleStartPage);
    back =
        new Command("back", "Back", Icon.BACK, "Alt+Left", navigator.canGoBack(), navigator::back);
    forward =
        new Command(
            "forward",
            "Forward",
            Icon.FORWARD,
            "Alt+Right",
            navigator.canGoForward(),
            navigator::forward);
    find = new Command("find", "Filter", Icon.FILTER, "Shortcut+F", anyWorld, filter::requestFocus);
    nextWorld =
        new Command(
            "next-world", "Next world", Icon.WORLD, "Shortcut+N", anyWorld, this::nextWorld);
    worlds.setMnemonicParsing(false);
    // One width for every name, so that Play and Step stay where the hand expects them.
    worlds.setPrefWidth(220);
    Parts.rigid(worlds);
    Tips.on(worlds, "The world that the views show.");
    setId("toolbar");
    getStyleClass().addAll("row", "strip");
    getChildren()
        .addAll(
            start.button(),
            back.button(),
            forward.button(),
            new Separator(Orientation.VERTICAL),
            files.open.button(),
            files.save.button(),
            new Separator(Orientation.VERTICAL),
            worlds,
            transport,
            Parts.spacer(),
            filter);
    HBox.setMargin(worlds, new Insets(0, 8, 0, 2));
    workspace.observe(this::update);
  }

  private void nextWorld() {
    List<OpenWorld> all = workspace.worlds();
    workspace.select(all.get((all.indexOf(workspace.current().orElseThrow()) + 1) % all.size()));
  }

  private void update() {
    List.of(worlds, transport, filter)
        .forEach(it -> it.setVisible(workspace.current().isPresent()));
    worlds.setText(workspace.current().map(OpenWorld::label).orElse(""));
    List<String> labels = workspace.worlds().stream().map(OpenWorld::label).toList();
    if (!labels.equals(listed)) {
      listed = labels;
      worlds.getItems().clear();
      for (String label : labels) {
        int position = worlds.getItems().size();
        worlds
            .getItems()
            .add(Parts.menuItem(label, () -> workspace.select(workspace.worlds().get(position))));
      }
      MenuItem close = new MenuItem("Close this world", Icon.CLOSE.node());
      close.setOnAction(_ -> files.close.run().run());
      worlds.getItems().addAll(new SeparatorMenuItem(), close);
    }
  }
}
