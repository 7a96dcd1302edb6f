package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.figure.Formats;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;

/** A cell that looks its row up by number, and again whenever the table has new rows. */
final class DataCell<R> extends TableCell<Integer, Void> {
  private static final int SURELY_FITS = 16;

  private final Column<R> column;
  private final ObservableValue<List<R>> rows;
  private final Column.@Nullable Face<R> face;
  private final InvalidationListener onNewRows = _ -> draw();

  private String tone = "";

  DataCell(Column<R> column, ObservableValue<List<R>> rows) {
    this.column = column;
    this.rows = rows;
    face = column.faces == null ? null : column.faces.get();
    rows.addListener(new WeakInvalidationListener(onNewRows));
    Parts.toggle(this, "numeric", column.numeric);
    if (column.keepsEnds) {
      setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
      widthProperty().addListener((_, _, _) -> draw());
    }
  }

  @Override
  public void updateIndex(int index) {
    super.updateIndex(index);
    draw();
  }

  private String shortened(String name) {
    return ShortNames.fitted(
        name, getFont(), getWidth() - snappedLeftInset() - snappedRightInset());
  }

  private void draw() {
    List<R> all = rows.getValue();
    R row = getIndex() >= 0 && getIndex() < all.size() ? all.get(getIndex()) : null;
    String text = row == null ? "" : column.text.apply(row);
    setAccessibleText(text);
    Tips.on(this, !column.numeric && text.length() > SURELY_FITS ? text : "");
    setText(face != null ? null : column.keepsEnds ? shortened(text) : text);
    setGraphic(row == null || face == null || text.isEmpty() ? null : face.show(row));
    String newTone = row == null ? "" : column.tone.apply(row);
    if (newTone.isEmpty()
        && (text.equals(Formats.UNKNOWN) || (column.numeric && text.matches("0( B)?")))) {
      newTone = "muted";
    }
    if (!newTone.equals(tone)) {
      for (String known : List.of("good", "bad", "muted")) {
        Parts.toggle(this, known, known.equals(newTone));
      }
      tone = newTone;
    }
  }
}
