package dev.chunkscope.ui.entities;

import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.FieldName;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.Drawing;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.ShortNames;
import dev.chunkscope.ui.state.DotColours;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What stands beside the scene: the choice of colours, what they mean, and the axes. */
final class LegendPane extends VBox {
  private static final double WIDTH = 288;
  private static final double NAME_WIDTH = 172;
  private static final double HEADER_HEIGHT = 30;
  private static final double ROW_HEIGHT = 24;
  private static final int MAX_ROWS = 1000;

  /** An item of an axis's list. */
  private record Axis(Optional<FieldName> field) {
    @Override
    public String toString() {
      return field.map(FieldName::toString).orElse("Entity index");
    }
  }

  /** A row. It has no swatch while the colours are those of chunks. */
  record Row(Palette.Group group, long entities, boolean swatch) {}

  private final ChoiceBox<DotColours> mode = Parts.named(new ChoiceBox<>(), "dot-colour");
  private final ChoiceBox<String> sharedType = Parts.named(new ChoiceBox<>(), "dot-type");
  private final ComboBox<Axis> across = Parts.named(new ComboBox<>(), "across");
  private final ComboBox<Axis> up = Parts.named(new ComboBox<>(), "up");
  private final Label note = Parts.named(Parts.paragraph("", "muted"), "scene-note");
  private final DataTable<Row> table;
  private List<NumberField> fields = List.of();
  private boolean updating;

  LegendPane(
      Workspace workspace, Runnable onColouring, Consumer<Light> onLight, Consumer<Axes> onAxes) {
    table =
        new DataTable<>(
            workspace.services(),
            "dot-groups",
            row -> row.group().key(),
            List.of(
                Column.<Row>text(
                        "Group",
                        "Select a row to light its entities. Enter leads to it.",
                        row -> row.group().name())
                    .width(120)
                    .drawnBy(LegendPane::swatchFace),
                Column.count("Entities", "The entities in the group.", Row::entities).width(68)));
    table.onPick(
        row ->
            onLight.accept(new Light.OfGroup(row.group().name(), colouring(), row.group().key())));
    table.onOpen(row -> row.group().place().ifPresent(workspace::go));
    mode.getItems().addAll(DotColours.values());
    mode.setValue(DotColours.ARCHETYPE);
    Runnable recolour =
        () -> {
          Parts.present(
              sharedType,
              mode.getValue() == DotColours.SHARED_VALUE && !sharedType.getItems().isEmpty());
          if (!updating) {
            onColouring.run();
          }
        };
    mode.valueProperty().subscribe(recolour);
    sharedType.valueProperty().subscribe(recolour);
    Parts.present(sharedType, false);
    for (ComboBox<Axis> axis : List.of(across, up)) {
      axis.valueProperty()
          .subscribe(
              () -> {
                if (!updating) {
                  onAxes.accept(new Axes(across.getValue().field(), up.getValue().field()));
                }
              });
    }
    VBox head = new VBox(labelled("Colour by", mode), labelled("Of", sharedType));
    VBox foot = new VBox(note, labelled("Across", across), labelled("Up", up));
    getChildren()
        .addAll(
            Parts.styled(head, "scene-controls"),
            table,
            Parts.spacer(),
            Parts.styled(foot, "scene-controls"));
    foot.setMinHeight(USE_PREF_SIZE);
    setId("scene-legend");
    setMinSize(WIDTH, 0);
    setPrefWidth(WIDTH);
  }

  Colouring colouring() {
    boolean byValue = mode.getValue() == DotColours.SHARED_VALUE;
    return new Colouring(
        mode.getValue(), byValue ? Objects.requireNonNullElse(sharedType.getValue(), "") : "");
  }

  void colourBy(DotColours colours) {
    mode.setValue(colours);
  }

  /** Lists these types, and keeps the chosen one, or else takes the first. */
  void offerSharedTypes(List<String> types) {
    if (!Set.copyOf(types).equals(Set.copyOf(sharedType.getItems()))) {
      String chosen = sharedType.getValue();
      sharedType.getItems().setAll(types);
      sharedType
          .getSelectionModel()
          .select(chosen == null ? 0 : Math.max(0, types.indexOf(chosen)));
    }
  }

  void showAxes(List<NumberField> offered, Axes axes) {
    updating = true;
    if (!offered.equals(fields) || across.getItems().isEmpty()) {
      fields = offered;
      List<Axis> items =
          Stream.concat(
                  Stream.of(Optional.<FieldName>empty()),
                  offered.stream().map(it -> Optional.of(it.name())))
              .map(Axis::new)
              .toList();
      if (!items.equals(across.getItems())) {
        across.getItems().setAll(items);
        up.getItems().setAll(items);
      }
    }
    across.setValue(new Axis(axes.x()));
    up.setValue(new Axis(axes.y()));
    updating = false;
  }

  /** The rows of some dots. For a background thread. */
  static List<Row> rowsOf(Scenery scenery) {
    boolean swatch = scenery.palette.colouring.mode() != DotColours.CHUNK;
    return scenery.shares().stream()
        .limit(MAX_ROWS)
        .map(it -> new Row(it.group(), it.entities(), swatch))
        .toList();
  }

  void show(List<Row> rows, Scenery scenery) {
    table.setRows(rows);
    table.setPrefHeight(HEADER_HEIGHT + ROW_HEIGHT * rows.size());
    note.setText(noteOn(scenery));
    Parts.present(note, !note.getText().isEmpty());
  }

  void clearSelection() {
    table.selectAfresh();
  }

  /** What the picture leaves out, or would be misread without. */
  private String noteOn(Scenery scenery) {
    StringJoiner notes = new StringJoiner(" ");
    DotColours shown = scenery.palette.colouring.mode();
    if (shown == DotColours.CHUNK && scenery.dots.chunks().size() > Ink.SERIES) {
      notes.add(Units.count(scenery.dots.chunks().size(), "chunk") + ", so the colours repeat.");
    } else if (shown == DotColours.SHARED_VALUE && sharedType.getItems().isEmpty()) {
      notes.add("This world has no shared values.");
    } else if (shown == DotColours.SHARED_VALUE && scenery.groups() > Ink.SERIES + 1) {
      notes.add("With this many values, the colours repeat.");
    }
    if (scenery.groups() > MAX_ROWS) {
      notes.add("The largest " + Units.count(MAX_ROWS) + " groups are listed.");
    }
    if (scenery.axes.equals(Axes.BY_INDEX)) {
      notes.add(
          (fields.isEmpty() ? "No component has a number, so the" : "The")
              + " entities stand in the order of their indices.");
    }
    if (scenery.dots.stride() > 1) {
      notes.add("One entity in " + scenery.dots.stride() + " is drawn.");
    }
    if (scenery.placed < scenery.size()) {
      long missing = (long) (scenery.size() - scenery.placed) * scenery.dots.stride();
      notes.add(
          "Not drawn: "
              + (scenery.dots.stride() > 1 ? "about " : "")
              + Units.count(missing, "entity")
              + " without these two numbers.");
    }
    return notes.toString();
  }

  private static HBox labelled(String name, Control control) {
    Label label = Parts.label(name, "muted");
    label.setLabelFor(control);
    control.setMaxWidth(Double.MAX_VALUE);
    control.setPrefWidth(100);
    HBox row = Parts.row(label, Parts.growing(control));
    control.visibleProperty().subscribe(visible -> Parts.present(row, visible));
    return row;
  }

  private static Column.Face<Row> swatchFace() {
    Swatch swatch = new Swatch();
    Label label = new Label("", swatch);
    label.setGraphicTextGap(7);
    // A name's end says whether it is a family or a prefab.
    label.setTextOverrun(OverrunStyle.CENTER_WORD_ELLIPSIS);
    return row -> {
      label.setText(ShortNames.fitted(row.group().name(), label.getFont(), NAME_WIDTH));
      label.setGraphic(row.swatch() ? swatch.of(row.group().tone()) : null);
      return label;
    };
  }

  private static final class Swatch extends Drawing {
    private Tone tone = Tone.PLAIN;

    Swatch of(Tone next) {
      tone = next;
      setMinSize(9, 9);
      setPrefSize(9, 9);
      repaint();
      return this;
    }

    @Override
    protected void paint(GraphicsContext g, double width, double height) {
      g.setFill(tone.of(color(tone.ink())));
      g.fillOval(0, 0, width, height);
    }

    @Override
    protected String describe(double x, double y) {
      return "";
    }
  }
}
