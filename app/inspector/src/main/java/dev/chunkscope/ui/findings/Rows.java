package dev.chunkscope.ui.findings;

import dev.chunkscope.ui.controls.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A column with a row for each item. Rows are filled again and not remade, so that a button in one
 * can be clicked while the world plays.
 */
final class Rows<T, R extends Node> extends VBox {
  private final Supplier<R> newRow;
  private final BiConsumer<R, T> fill;
  private final List<R> rows = new ArrayList<>();

  Rows(Supplier<R> newRow, BiConsumer<R, T> fill) {
    this.newRow = newRow;
    this.fill = fill;
  }

  void show(List<T> items) {
    while (rows.size() > items.size()) {
      getChildren().remove(rows.removeLast());
    }
    while (rows.size() < items.size()) {
      rows.add(newRow.get());
      getChildren().add(rows.getLast());
    }
    for (int i = 0; i < items.size(); i++) {
      fill.accept(rows.get(i), items.get(i));
    }
    Parts.present(this, !items.isEmpty());
  }
}
