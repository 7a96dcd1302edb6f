package dev.chunkscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.live.Watch;
import dev.chunkscope.ui.state.FileDialogs;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.Motion;

/**
 * The real window on the headless screen, with a robot to work it and ways to read what it shows.
 */
public final class TestWindow implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 90;

  public final FxRobot robot = new FxRobot();

  private final Queue<Path> answers = new ConcurrentLinkedQueue<>();
  private final Queue<Throwable> uncaught = new ConcurrentLinkedQueue<>();
  private final MainStage stage;
  private Runnable layOut = this::layOutAtOnce;

  public TestWindow() {
    this(Settings.temporary());
  }

  public TestWindow(Settings settings) {
    Toolkit.start();
    stage =
        Toolkit.call(
            () -> {
              Thread.currentThread()
                  .setUncaughtExceptionHandler((_, failure) -> uncaught.add(failure));
              MainStage window = new MainStage(settings, (_, _) -> new Answers(), () -> {});
              window.setX(0);
              window.setY(0);
              window.show();
              return window;
            });
    robot.targetWindow(stage);
    settle();
  }

  /** Has the next file dialog answer with this path. */
  public TestWindow answer(Path path) {
    answers.add(path);
    return this;
  }

  /** Opens a file through the toolbar's button and the dialog. */
  public TestWindow open(Path file) {
    return answer(file).click("#open");
  }

  public TestWindow openSample(String name) {
    return act(() -> stage.shell.opener.openSample(name));
  }

  /** Drops files on the window. The robot cannot drag from outside, so this starts at the drop. */
  public TestWindow drop(Path file) {
    return act(() -> stage.shell.drop(List.of(file.toFile())));
  }

  /** Shows a game, as {@code Inspector.attach} does. */
  public TestWindow attach(Watch game) {
    return act(() -> stage.shell.opener.attach(game));
  }

  /** Clicks what shows with this id (as {@code #id}), style class or text. */
  public TestWindow click(String query) {
    robot.clickOn(find(query), Motion.DIRECT);
    return settle();
  }

  /** Clicks the first row of a table whose first cell starts with this text. */
  public TestWindow clickRow(String table, String start) {
    robot.clickOn(Toolkit.call(() -> cellsOf(rowOf(table, start)).get(1)), Motion.DIRECT);
    return settle();
  }

  public TestWindow clickHeader(String table, String title) {
    Node header =
        Toolkit.call(
            () ->
                find(table).lookupAll(".column-header .label").stream()
                    .filter(it -> title.equals(((Label) it).getText()))
                    .findFirst()
                    .orElseThrow());
    robot.clickOn(header, Motion.DIRECT);
    return settle();
  }

  /** Presses keys together. */
  public TestWindow push(KeyCode... keys) {
    robot.push(keys);
    return settle();
  }

  /** Replaces the text of a field. */
  public TestWindow type(String field, String text) {
    return act(
        () -> {
          find(field).requestFocus();
          ((TextInputControl) find(field)).setText(text);
        });
  }

  /** All the text that shows in a node, with a space between the pieces. */
  public String text(String query) {
    return Toolkit.call(() -> String.join(" ", textsIn(find(query))));
  }

  public boolean shows(String query) {
    return Toolkit.call(() -> lookUp(query).isPresent());
  }

  /** The word of the view whose tab is open. */
  public String view() {
    return Toolkit.call(
        () ->
            ((TabPane) find("#views"))
                .getSelectionModel()
                .getSelectedItem()
                .getId()
                .substring("tab-".length()));
  }

  /** The cells of one column, in the rows that are on the screen. */
  public List<String> column(String table, String title) {
    return Toolkit.call(() -> rowsOf(table).stream().map(row -> read(row).get(title)).toList());
  }

  /** The cells, by column title, of the first row whose first cell starts with this text. */
  public Map<String, String> row(String table, String start) {
    return Toolkit.call(() -> read(rowOf(table, start)));
  }

  /** The first cell of each selected row that is on the screen. */
  public List<String> selected(String table) {
    PseudoClass chosen = PseudoClass.getPseudoClass("chosen");
    return Toolkit.call(
        () ->
            rowsOf(table).stream()
                .filter(row -> row.getPseudoClassStates().contains(chosen))
                .map(row -> cellsOf(row).getFirst().getAccessibleText())
                .toList());
  }

  /** The problem that the window is telling the user about; empty if there is none. */
  public String problem() {
    return Toolkit.call(() -> lookUp("#problem").map(it -> ((Label) it).getText()).orElse(""));
  }

  public Workspace workspace() {
    return stage.shell.workspace;
  }

  public <T> T call(Supplier<T> onJavaFxThread) {
    return Toolkit.call(onJavaFxThread);
  }

  public TestWindow act(Runnable onJavaFxThread) {
    Platform.runLater(onJavaFxThread);
    return settle();
  }

  /** Waits for what another thread brings about, such as a step of the world. */
  public TestWindow awaitText(String query, String part) {
    await(
        () -> shows(query) && text(query).contains(part),
        () -> query + " to show \"" + part + "\"");
    return settle();
  }

  public void await(BooleanSupplier condition, Supplier<String> what) {
    Instant end = Instant.now().plusSeconds(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      assertThat(uncaught).isEmpty();
      if (Instant.now().isAfter(end)) {
        throw new AssertionError(
            "Waited in vain for " + what.get() + ". The window shows: " + text(".root"));
      }
      LockSupport.parkNanos(5_000_000);
    }
  }

  public Node find(String query) {
    Supplier<Node> search =
        () -> lookUp(query).orElseThrow(() -> new AssertionError(query + " is not showing"));
    return Platform.isFxApplicationThread() ? search.get() : Toolkit.call(search);
  }

  @Override
  public void close() {
    Toolkit.call(
        () -> {
          stage.hide();
          return true;
        });
    assertThat(uncaught).isEmpty();
  }

  /** Waits until all background work is done and laid out. */
  public TestWindow settle() {
    for (int round = 0; round < 2; round++) {
      await(
          () -> Toolkit.call(workspace().services().background()::isIdle),
          () -> "the window to be idle");
      layOut.run();
    }
    assertThat(problem()).doesNotContain("a fault of its own");
    return this;
  }

  /** Leaves layout to JavaFX's own pulses, so that a benchmark times no work but the window's. */
  void awaitPulses() {
    AtomicLong pulses = new AtomicLong();
    act(() -> stage.getScene().addPostLayoutPulseListener(pulses::incrementAndGet));
    layOut =
        () -> {
          long before = pulses.get();
          Platform.runLater(Platform::requestNextPulse);
          await(() -> pulses.get() > before, () -> "a pulse");
        };
  }

  private void layOutAtOnce() {
    Toolkit.call(
        () -> {
          stage.getScene().getRoot().applyCss();
          stage.getScene().getRoot().layout();
          return true;
        });
  }

  private Optional<Node> lookUp(String query) {
    boolean css = query.startsWith("#") || query.startsWith(".");
    return Window.getWindows().stream()
        .flatMap(window -> window.getScene().getRoot().lookupAll(css ? query : "*").stream())
        .filter(node -> css || (node instanceof Labeled label && query.equals(label.getText())))
        .filter(
            node ->
                Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
        .findFirst();
  }

  private static List<String> textsIn(Node node) {
    if (!node.isVisible()) {
      return List.of();
    } else if (node instanceof Labeled label
        && label.getText() != null
        && !label.getText().isEmpty()) {
      return List.of(label.getText());
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(it -> textsIn(it).stream()).toList()
        : List.of();
  }

  private List<TableRow<?>> rowsOf(String table) {
    return find(table).lookupAll(".table-row-cell").stream()
        .<TableRow<?>>map(node -> (TableRow<?>) node)
        .filter(row -> row.isVisible() && row.getParent().isVisible() && !row.isEmpty())
        .sorted(Comparator.comparingInt(TableRow::getIndex))
        .toList();
  }

  private TableRow<?> rowOf(String table, String start) {
    return rowsOf(table).stream()
        .filter(row -> cellsOf(row).getFirst().getAccessibleText().startsWith(start))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No row of " + table + " starts with " + start));
  }

  private static List<TableCell<?, ?>> cellsOf(TableRow<?> row) {
    return row.getChildrenUnmodifiable().stream()
        .<TableCell<?, ?>>map(node -> (TableCell<?, ?>) node)
        .sorted(Comparator.comparingDouble(Node::getLayoutX))
        .toList();
  }

  private static Map<String, String> read(TableRow<?> row) {
    Map<String, String> cells = new LinkedHashMap<>();
    cellsOf(row)
        .forEach(cell -> cells.put(cell.getTableColumn().getText(), cell.getAccessibleText()));
    return cells;
  }

  private final class Answers implements FileDialogs {
    @Override
    public List<Path> open(String title) {
      return folder(title).stream().toList();
    }

    @Override
    public Optional<Path> folder(String title) {
      return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
      return folder(title);
    }
  }
}
