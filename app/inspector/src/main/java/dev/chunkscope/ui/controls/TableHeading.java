package dev.chunkscope.ui.controls;

import dev.chunkscope.ui.state.Settings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.TableColumnHeader;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A table's columns: their order of sorting, their widths, and which of them show. */
final class TableHeading<R> {
  private static final double SCROLL_BAR = 12;
  private static final double ROOMY = 1.5;
  private static final double MAX_STRETCH = 2.5;
  private static final double LETTER_WIDTH = 6.6;
  private static final double CELL_PADDING = 24;
  private static final int MAX_ROWS_READ = 2_000;

  private final TableView<Integer> table;
  private final SequencedMap<TableColumn<Integer, Void>, Column<R>> columns = new LinkedHashMap<>();

  /** How much wider each stretching column must be to show its longest text. */
  private final Map<Column<R>, Double> lacking = new HashMap<>();

  private final Settings settings;
  private final String tableId;
  private final Runnable onSort;
  private @Nullable Column<R> sorted;
  private boolean descending;

  TableHeading(TableView<Integer> table, Settings settings, String tableId, Runnable onSort) {
    this.settings = settings;
    this.tableId = tableId;
    this.table = table;
    this.onSort = onSort;
    table.widthProperty().addListener((_, _, _) -> fit());
    table.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        click -> {
          if (click.getButton() == MouseButton.PRIMARY && click.isStillSincePress()) {
            columnUnder(click.getPickResult().getIntersectedNode()).ifPresent(this::turn);
          }
        });
    // The skin makes the headers, so the first that we see of one is the pointer entering it.
    table.addEventFilter(
        MouseEvent.MOUSE_ENTERED_TARGET,
        entered -> {
          if (entered.getTarget() instanceof TableColumnHeader header
              && header.getAccessibleHelp() == null) {
            columnUnder(header).ifPresent(column -> Tips.on(header, column.definition));
          }
        });
  }

  void add(Column<R> column, ObservableValue<List<R>> rows) {
    String key = keyOf(column);
    TableColumn<Integer, Void> shown = new TableColumn<>(column.title);
    shown.setCellFactory(_ -> new DataCell<>(column, rows));
    shown.setSortable(false);
    shown.setReorderable(false);
    shown.setMinWidth(40);
    shown.getStyleClass().add(column.numeric ? "numeric" : "textual");
    if (!columns.isEmpty() && !column.stretches) {
      // A column of JavaFX's default width is measured against its rows, which is slow.
      double width = Math.ceil(settings.number(key + ".width", column.width));
      shown.setPrefWidth(width == shown.getPrefWidth() ? width + 1 : width);
      shown
          .widthProperty()
          .addListener((_, _, now) -> settings.put(key + ".width", now.intValue()));
    }
    if (column.stretches) {
      rows.addListener((_, _, all) -> measure(column, all));
    }
    if (column.ifUsed) {
      rows.addListener((_, _, all) -> showIfUsed(column, all));
    }
    columns.put(shown, column);
    table.getColumns().add(shown);
    fit();
  }

  /** The order that the user chose; all rows are equal before they choose one. */
  Comparator<R> order() {
    return sorted == null ? (_, _) -> 0 : descending ? sorted.order.reversed() : sorted.order;
  }

  void sortBy(Column<R> column, boolean largestFirst) {
    sorted = column;
    descending = largestFirst;
    Icon arrow = descending ? Icon.DESCENDING : Icon.ASCENDING;
    columns.forEach((shown, each) -> shown.setGraphic(each.equals(column) ? arrow.node() : null));
    onSort.run();
  }

  List<Column<R>> visible() {
    return columns.entrySet().stream()
        .filter(entry -> entry.getKey().isVisible())
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Menus that do from the keyboard what the headers do by mouse, and choose the columns. */
  List<Menu> menus() {
    Menu sort = new Menu("Sort by");
    Menu choose = new Menu("Columns");
    columns.forEach(
        (shown, column) -> {
          MenuItem by = new MenuItem(column.title);
          by.setOnAction(_ -> turn(column));
          sort.getItems().add(by);
          CheckMenuItem check = new CheckMenuItem(column.title);
          check.setSelected(shown.isVisible());
          check.setOnAction(
              _ -> {
                settings.put(keyOf(column) + ".shown", check.isSelected());
                fit();
              });
          check.setDisable(choose.getItems().isEmpty());
          choose.getItems().add(check);
        });
    return List.of(sort, choose);
  }

  /** It then stays, so that the columns do not come and go while a world plays. */
  private void showIfUsed(Column<R> column, List<R> rows) {
    if (column.hidden
        && (rows.size() > MAX_ROWS_READ
            || rows.stream().map(column.text).anyMatch(text -> !text.isEmpty()))) {
      column.hidden = false;
      fit();
    }
  }

  /** A column only ever asks for more, so that it does not swing while a world plays. */
  private void measure(Column<R> column, List<R> rows) {
    int letters =
        rows.stream()
            .limit(MAX_ROWS_READ)
            .map(column.text)
            .mapToInt(String::length)
            .max()
            .orElse(0);
    double wanted = Math.min(MAX_STRETCH * column.width, CELL_PADDING + LETTER_WIDTH * letters);
    if (wanted > column.width + lackOf(column)) {
      lacking.put(column, wanted - column.width);
      fit();
    }
  }

  private double lackOf(Column<R> column) {
    return lacking.getOrDefault(column, 0.0);
  }

  private void turn(Column<R> column) {
    sortBy(column, column.equals(sorted) ? !descending : column.numeric);
  }

  private Optional<Column<R>> columnUnder(@Nullable Node node) {
    for (Node at = node; at != null; at = at.getParent()) {
      if (at instanceof TableColumnHeader header) {
        return Optional.ofNullable(columns.get(header.getTableColumn()));
      }
    }
    return Optional.empty();
  }

  private String keyOf(Column<R> column) {
    return tableId + "." + column.title;
  }

  /** Decides which columns show, and gives those that stretch the width that the others leave. */
  private void fit() {
    var first = columns.firstEntry();
    double left = table.getWidth() - SCROLL_BAR;
    for (boolean optional : new boolean[] {false, true}) {
      for (var entry : columns.entrySet()) {
        Column<R> column = entry.getValue();
        if (!column.equals(first.getValue()) && column.ifRoom == optional) {
          double width = column.stretches ? column.width : entry.getKey().getWidth();
          boolean wanted =
              optional
                  ? left - width > ROOMY * first.getValue().width + lackOf(first.getValue())
                  : !column.hidden;
          entry.getKey().setVisible(settings.flag(keyOf(column) + ".shown", wanted));
          left -= entry.getKey().isVisible() ? width : 0;
        }
      }
    }
    stretch(Math.max(0, left - first.getValue().width));
  }

  /** Spare width goes first to the columns whose text is cut, and then to all that stretch. */
  private void stretch(double spare) {
    Column<R> first = columns.firstEntry().getValue();
    Map<TableColumn<Integer, Void>, Column<R>> stretched = new LinkedHashMap<>(columns);
    stretched
        .entrySet()
        .removeIf(
            it ->
                !it.getValue().equals(first)
                    && !(it.getValue().stretches && it.getKey().isVisible()));
    double least = stretched.values().stream().mapToDouble(column -> column.width).sum();
    double lack = stretched.values().stream().mapToDouble(this::lackOf).sum();
    double met = Math.min(1, spare / Math.max(1, lack));
    double growth = 1 + (spare - met * lack) / least;
    stretched.forEach(
        (shown, column) ->
            shown.setPrefWidth(Math.floor(column.width * growth + met * lackOf(column))));
  }
}
