package dev.chunkscope.ui.compare;

import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.state.Moment;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** A menu of what can be compared: each open world as it is, and its past in short lists. */
final class MomentPicker extends MenuButton {
  private static final int MAX_ITEMS = 20;

  private final Consumer<Moment> onPick;

  MomentPicker(String id, Workspace workspace, Consumer<Moment> onPick) {
    this.onPick = onPick;
    setId(id);
    setMnemonicParsing(false);
    // It is filled as it opens, because a world that plays keeps making censuses.
    getItems().add(new MenuItem());
    setOnShowing(_ -> fill(workspace.worlds()));
  }

  private void fill(List<OpenWorld> worlds) {
    getItems().clear();
    worlds.forEach(world -> getItems().add(itemOf(world.moments().getLast())));
    for (OpenWorld world : worlds) {
      List<Moment> all = world.moments();
      List<Moment> past = all.subList(0, all.size() - 1);
      if (!past.isEmpty()) {
        getItems().add(menuOf(world.label() + ", earlier", past));
      }
    }
  }

  private MenuItem menuOf(String title, List<Moment> moments) {
    Menu menu = new Menu(title);
    menu.setMnemonicParsing(false);
    int each = Math.ceilDiv(moments.size(), MAX_ITEMS);
    int run = each == 1 ? 1 : Math.max(each, MAX_ITEMS);
    for (List<Moment> some : moments.stream().gather(Gatherers.windowFixed(run)).toList()) {
      String frames =
          "Frames %s to %s"
              .formatted(
                  Units.count(some.getFirst().census().frame()),
                  Units.count(some.getLast().census().frame()));
      menu.getItems().add(some.size() == 1 ? itemOf(some.getFirst()) : menuOf(frames, some));
    }
    return menu;
  }

  private MenuItem itemOf(Moment moment) {
    return Parts.menuItem(moment.label(), () -> onPick.accept(moment));
  }
}
