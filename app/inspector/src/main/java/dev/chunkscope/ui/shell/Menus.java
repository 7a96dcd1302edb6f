package dev.chunkscope.ui.shell;

import dev.chunkscope.samples.Sample;
import dev.chunkscope.samples.Samples;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.Opener;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;

/** The menu bar, which also holds every shortcut. */
final class Menus extends MenuBar {
  private final List<Command> commands = new ArrayList<>();
  private final Opener opener;
  private final Settings settings;

  Menus(Workspace workspace, Opener opener, Toolbar toolbar, ObjectProperty<Theme> theme) {
    this.opener = opener;
    settings = workspace.services().settings();
    Transport transport = toolbar.transport;
    FileCommands files = toolbar.files;
    Menu world =
        new Menu(
            "_World",
            null,
            itemsOf(
                transport.play,
                transport.step,
                transport.stepSystem,
                transport.run,
                transport.reset));
    world.getItems().add(new SeparatorMenuItem());
    world.getItems().addAll(itemsOf(toolbar.nextWorld, files.assemblies, files.typeNames));
    getMenus()
        .addAll(
            fileMenu(files),
            samplesMenu(),
            world,
            viewMenu(workspace, toolbar, theme),
            helpMenu(toolbar));
  }

  private Menu fileMenu(FileCommands files) {
    Menu recent = new Menu("Open recent");
    Menu file = new Menu("_File", null, itemsOf(files.open, files.openFolder));
    file.setOnShowing(
        _ -> {
          recent
              .getItems()
              .setAll(
                  settings.recentFiles().stream()
                      .map(name -> Parts.menuItem(name, () -> opener.open(List.of(Path.of(name)))))
                      .toList());
          recent.setDisable(recent.getItems().isEmpty());
        });
    MenuItem quit = Parts.menuItem("Close window", () -> getScene().getWindow().hide());
    quit.setAccelerator(KeyCombination.valueOf("Shortcut+Q"));
    file.getItems().addAll(recent, itemsOf(files.reload)[0], new SeparatorMenuItem());
    file.getItems().addAll(itemsOf(files.save, files.export));
    file.getItems().addAll(new SeparatorMenuItem(), itemsOf(files.close)[0], quit);
    return file;
  }

  private Menu samplesMenu() {
    Menu samples = new Menu("_Samples");
    for (Sample sample : Samples.all()) {
      samples.getItems().add(Parts.menuItem(sample.name(), () -> opener.openSample(sample.name())));
    }
    return samples;
  }

  private Menu viewMenu(Workspace workspace, Toolbar toolbar, ObjectProperty<Theme> theme) {
    Menu view = new Menu("_View");
    ObservableValue<Boolean> anyWorld = workspace.whether(_ -> true);
    for (ViewKind kind : ViewKind.values()) {
      String keys = "Shortcut+" + (kind.ordinal() + 1);
      Runnable go = () -> workspace.go(new Place.Tab(kind));
      view.getItems()
          .addAll(
              itemsOf(
                  new Command(
                      kind.word(), kind.title(), ViewTabs.iconOf(kind), keys, anyWorld, go)));
    }
    view.getItems().add(new SeparatorMenuItem());
    view.getItems().addAll(itemsOf(toolbar.start, toolbar.back, toolbar.forward, toolbar.find));
    view.getItems().add(new SeparatorMenuItem());
    ToggleGroup group = new ToggleGroup();
    for (Theme each : Theme.values()) {
      RadioMenuItem item = new RadioMenuItem(each.title);
      item.setToggleGroup(group);
      item.setSelected(each == theme.get());
      item.setOnAction(_ -> theme.set(each));
      view.getItems().add(item);
    }
    return view;
  }

  private Menu helpMenu(Toolbar toolbar) {
    Node anchor = toolbar.getChildren().getFirst();
    MenuItem keys = Parts.menuItem("Keyboard shortcuts", () -> Help.showKeys(anchor, commands));
    keys.setAccelerator(KeyCombination.valueOf("F1"));
    return new Menu(
        "_Help",
        null,
        keys,
        Parts.menuItem("How to filter", toolbar.filter::explain),
        Parts.menuItem("How to attach a game", () -> Help.showAttaching(anchor)),
        Parts.menuItem("About Chunkscope", () -> Help.showAbout(anchor)));
  }

  private MenuItem[] itemsOf(Command... some) {
    commands.addAll(List.of(some));
    return Stream.of(some).map(Command::menuItem).toArray(MenuItem[]::new);
  }
}
