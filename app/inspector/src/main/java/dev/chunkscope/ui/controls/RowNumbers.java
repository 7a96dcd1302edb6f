package dev.chunkscope.ui.controls;

import java.util.Objects;
import java.util.stream.IntStream;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;

/**
 * The numbers from 0, as a table's items. New rows then change only this list's length, so the
 * table keeps its cells and its scroll position, and does no work for rows that are out of sight.
 */
final class RowNumbers extends ObservableListBase<Integer> {
  private int size;

  void resize(int newSize) {
    int old = size;
    size = newSize;
    beginChange();
    if (newSize > old) {
      nextAdd(old, newSize);
    } else if (newSize < old) {
      nextRemove(newSize, IntStream.range(newSize, old).boxed().toList());
    }
    endChange();
  }

  @Override
  public Integer get(int index) {
    return Objects.checkIndex(index, size);
  }

  @Override
  public int indexOf(@Nullable Object item) {
    return item instanceof Integer number && number < size ? number : -1;
  }

  @Override
  public int size() {
    return size;
  }
}
