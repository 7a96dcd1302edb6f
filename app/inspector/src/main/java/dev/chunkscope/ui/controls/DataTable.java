package dev.chunkscope.ui.controls;

import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.UiServices;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A dense table for any number of rows. It sorts in the background, keeps its selection and scroll
 * position when the rows are replaced, remembers its columns, and copies rows as text.
 */
public final class DataTable<R> extends StackPane {
  /** The style class of the part of a cell on which one click opens the row. */
  public static final String HANDLE = "handle";

  private static final double ROW_HEIGHT = 24;
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
  private static final KeyCombination SELECT_ALL = KeyCombination.valueOf("Shortcut+A");

  private static final KeyCombination SHUT = KeyCombination.valueOf("Left");
  private static final KeyCombination OPEN = KeyCombination.valueOf("Right");

  private final RowNumbers numbers = new RowNumbers();
  private final TableView<Integer> table = new TableView<>(numbers);
  private final TableHeading<R> heading;
  private final ObjectProperty<List<R>> rows = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<List<R>> selected = new SimpleObjectProperty<>(List.of());
  private final Label placeholder = Parts.paragraph("", "muted");
  private final RowSelection<R> selection;
  private final Latest arranging;
  private final Latest copying;
  private Function<Comparator<R>, List<R>> arrangement = _ -> List.of();
  private Predicate<R> selectedAtFirst = _ -> false;
  private Predicate<R> isGroup = _ -> false;
  private Consumer<R> onPick = _ -> {};
  private Consumer<R> onOpen = _ -> {};
  private @Nullable BiConsumer<R, Boolean> onFold;
  private boolean shiftDown;
  private boolean movingCursor;
  private boolean scrollWanted;

  /** The key of a row that was asked for and has not arrived, perhaps because a filter lifts. */
  private @Nullable Object awaited;

  /**
   * Makes an empty table.
   *
   * @param id the node's id, under which the columns are also remembered
   * @param key what makes a row the same row in the next census
   * @param columns the first of them takes the width that the others leave
   */
  public DataTable(UiServices services, String id, Function<R, ?> key, List<Column<R>> columns) {
    selection = new RowSelection<>(key);
    arranging = services.background().latest();
    copying = services.background().latest();
    heading = new TableHeading<>(table, services.settings(), id, this::arrange);
    columns.forEach(column -> heading.add(column, rows));
    setId(id);
    setMinSize(0, 0);
    getStyleClass().add("data-table");
    getChildren().add(table);
    table.setFixedCellSize(ROW_HEIGHT);
    table.setPlaceholder(placeholder);
    table.setRowFactory(_ -> new Line());
    table.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    table.getSelectionModel().selectedIndexProperty().addListener((_, _, at) -> follow(at));
    ContextMenu menu = new ContextMenu(new MenuItem());
    menu.setOnShowing(_ -> fill(menu));
    table.setContextMenu(menu);
  }

  /** Shows these rows, sorted as the user chose. Ties keep this order. */
  public void setRows(List<R> newRows) {
    setArrangement(order -> newRows.stream().sorted(order).toList());
  }

  /** For rows in groups: the function, which runs in the background, applies the order itself. */
  public void setArrangement(Function<Comparator<R>, List<R>> inOrder) {
    arrangement = inOrder;
    arrange();
  }

  public void sortBy(Column<R> column, boolean largestFirst) {
    heading.sortBy(column, largestFirst);
  }

  /** Sets what the table says while it has no rows. */
  public void setPlaceholder(String text) {
    placeholder.setText(text);
  }

  /** While no selected row is there, selects the first that passes this test. */
  public void selectAtFirst(Predicate<R> test) {
    selectedAtFirst = test;
  }

  /** Sets which rows are drawn as the heading of a group. */
  public void markGroups(Predicate<R> test) {
    isGroup = test;
  }

  /** Sets what happens when the user moves to a row. */
  public void onPick(Consumer<R> action) {
    onPick = action;
  }

  /** Sets what a double click or Enter does. */
  public void onOpen(Consumer<R> action) {
    onOpen = action;
  }

  /** Sets how a row is shut (true) or opened, by the left and right arrow keys. */
  public void onFold(BiConsumer<R, Boolean> action) {
    onFold = action;
  }

  /** The rows, in the order shown. */
  public List<R> rows() {
    return rows.get();
  }

  /** The selected rows. They change when the user selects, and when the rows are replaced. */
  public ObservableValue<List<R>> selected() {
    return selected;
  }

  /** The row that the user last moved to, if it is there. */
  public Optional<R> cursor() {
    return selection.cursor() < 0 ? Optional.empty() : Optional.of(rows().get(selection.cursor()));
  }

  /** Drops the selection, so that {@link #selectAtFirst} applies again. */
  public void selectAfresh() {
    selection.clear();
    awaited = null;
    scrollWanted = false;
    arrange();
  }

  /** Selects the row with this key and scrolls to it, now or when it next arrives. */
  public void select(Object key) {
    selection.only(key);
    awaited = selection.cursor() < 0 ? key : null;
    scrollWanted = true;
    publish();
  }

  /** Rows as tab-separated text, under the titles of the columns that show. */
  private static <R> String asText(List<Column<R>> columns, List<R> rows) {
    StringJoiner lines = new StringJoiner("\n");
    lines.add(columns.stream().map(column -> column.title).collect(Collectors.joining("\t")));
    for (R row : rows) {
      lines.add(columns.stream().map(it -> it.text.apply(row)).collect(Collectors.joining("\t")));
    }
    return lines.toString();
  }

  @Override
  public void requestFocus() {
    table.requestFocus();
  }

  private void arrange() {
    Function<Comparator<R>, List<R>> inOrder = arrangement;
    Comparator<R> order = heading.order();
    arranging.submit(() -> selection.index(inOrder.apply(order)), this::adopt);
  }

  private void adopt(RowSelection.Rows<R> arranged) {
    selection.adopt(arranged);
    movingCursor = true;
    numbers.resize(arranged.list().size());
    movingCursor = false;
    rows.set(arranged.list());
    if (awaited != null && arranged.positions().containsKey(awaited)) {
      selection.only(awaited);
      awaited = null;
      scrollWanted = true;
    } else if (selection.cursor() < 0 && (awaited == null || !arranging.isBusy())) {
      IntStream.range(0, rows().size())
          .filter(at -> selectedAtFirst.test(rows().get(at)))
          .findFirst()
          .ifPresent(
              at -> {
                selection.pick(at, false, false);
                scrollWanted = true;
              });
    }
    publish();
  }

  private void publish() {
    int cursor = selection.cursor();
    movingCursor = true;
    if (cursor < 0) {
      table.getSelectionModel().clearSelection();
    } else if (cursor != table.getSelectionModel().getSelectedIndex()) {
      table.getSelectionModel().clearAndSelect(cursor);
    }
    movingCursor = false;
    if (scrollWanted && cursor >= 0) {
      scrollWanted = arranging.isBusy();
      if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
        flow.scrollTo(cursor);
      } else {
        table.scrollTo(Math.max(0, cursor - 3));
      }
    }
    selected.set(selection.selected());
  }

  private void follow(Number cursor) {
    if (!movingCursor && cursor.intValue() >= 0) {
      pick(cursor.intValue(), shiftDown, false);
    }
  }

  private void pick(int position, boolean extend, boolean toggle) {
    awaited = null;
    scrollWanted = false;
    selection.pick(position, extend, toggle);
    R row = rows().get(position);
    publish();
    onPick.accept(row);
  }

  private void press(KeyEvent key) {
    shiftDown = key.isShiftDown();
    if (COPY.match(key)) {
      copy();
    } else if (SELECT_ALL.match(key)) {
      selection.all();
      publish();
    } else if (key.getCode() == KeyCode.ENTER && selection.cursor() >= 0) {
      onOpen.accept(rows().get(selection.cursor()));
    } else if (onFold != null && (SHUT.match(key) || OPEN.match(key)) && cursor().isPresent()) {
      onFold.accept(cursor().get(), SHUT.match(key));
    } else {
      return;
    }
    key.consume();
  }

  private void copy() {
    List<Column<R>> columns = heading.visible();
    List<R> chosen = selected.get();
    copying.submit(() -> asText(columns, chosen), Parts::copyToClipboard);
  }

  private void fill(ContextMenu menu) {
    MenuItem copy = new MenuItem("Copy", Icon.COPY.node());
    copy.setDisable(selected.get().isEmpty());
    copy.setOnAction(_ -> copy());
    menu.getItems().setAll(List.of(copy));
    menu.getItems().addAll(heading.menus());
  }

  private final class Line extends TableRow<Integer> {
    private final InvalidationListener onChange = _ -> restyle();

    Line() {
      selected.addListener(new WeakInvalidationListener(onChange));
      rows.addListener(new WeakInvalidationListener(onChange));
      addEventFilter(MouseEvent.MOUSE_PRESSED, this::click);
      addEventFilter(MouseEvent.MOUSE_RELEASED, MouseEvent::consume);
    }

    @Override
    public void updateIndex(int index) {
      super.updateIndex(index);
      restyle();
    }

    private boolean isRow() {
      return getIndex() >= 0 && getIndex() < rows().size();
    }

    private void restyle() {
      // Reading the property is what makes it report its next change.
      Parts.toggle(this, "chosen", !selected.get().isEmpty() && selection.contains(getIndex()));
      Parts.toggle(this, "group", isRow() && isGroup.test(rows().get(getIndex())));
    }

    private void click(MouseEvent click) {
      click.consume();
      table.requestFocus();
      if (!isRow()
          || click.isBackButtonDown()
          || click.isForwardButtonDown()
          || (click.isSecondaryButtonDown() && selection.contains(getIndex()))) {
        return;
      }
      R row = rows().get(getIndex());
      pick(getIndex(), click.isShiftDown(), click.isShortcutDown());
      boolean onHandle =
          click.getTarget() instanceof Node target
              && (target.getStyleClass().contains(HANDLE)
                  || target.getParent().getStyleClass().contains(HANDLE));
      if (click.isPrimaryButtonDown() && (onHandle || click.getClickCount() == 2)) {
        onOpen.accept(row);
      }
    }
  }
}
