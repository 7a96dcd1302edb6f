package dev.chunkscope.ui.shell;

import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Parts;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/**
 * Something that the user can do, from a menu, a button or a key.
 *
 * @param keys its shortcut, as {@link KeyCombination#valueOf} reads it
 */
record Command(
    String id,
    String title,
    Icon icon,
    String keys,
    ObservableValue<Boolean> enabled,
    Runnable run) {

  MenuItem menuItem() {
    MenuItem item = new MenuItem(title, icon.node());
    item.setId("menu-" + id);
    item.setAccelerator(KeyCombination.valueOf(keys));
    item.disableProperty().bind(enabled.map(on -> !on));
    item.setOnAction(_ -> run.run());
    return item;
  }

  Button button() {
    Button button = Parts.iconButton(icon, title + "  (" + keysAsShown() + ")", run);
    button.disableProperty().bind(enabled.map(on -> !on));
    return Parts.named(button, id);
  }

  String keysAsShown() {
    return KeyCombination.valueOf(keys).getDisplayText().replace("←", "Left").replace("→", "Right");
  }
}
