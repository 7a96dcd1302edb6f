package dev.chunkscope.ui.chunks;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.ui.controls.Choice;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Legend;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The map of chunks, with a choice of colours, beside the selected chunk. */
public final class ChunksView implements View {
  private enum Mode {
    FILL("Fill"),
    SHARED("Shared value"),
    SPILLS("Spills");

    final String title;

    Mode(String title) {
      this.title = title;
    }
  }

  private final Workspace workspace;
  private final Latest mapping;
  private final ChunkMap map = new ChunkMap(this::pick);
  private final Choice<Mode> mode = new Choice<>(List.of(Mode.values()), it -> it.title);
  private final ChoiceBox<String> sharedType = Parts.named(new ChoiceBox<>(), "colour-type");
  private final Button only = Parts.button("", Icon.CLOSE, this::showAllValues);
  private final Legend legend = new Legend();
  private final ChunkPane pane;
  private final EmptyState node;
  private @Nullable OpenWorld world;
  private @Nullable Atlas atlas;
  private OptionalInt onlyValue = OptionalInt.empty();
  private Optional<Place.Chunk> selected = Optional.empty();
  private List<Object> mapped = List.of();
  private boolean scrollWanted;

  public ChunksView(Workspace workspace) {
    this.workspace = workspace;
    mapping = workspace.services().background().latest();
    pane = new ChunkPane(workspace, this::pickSlot);
    map.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            pane.requestFocus();
          }
        });
    mode.value().addListener((_, _, _) -> remap());
    sharedType.setOnAction(_ -> remap());
    sharedType.setMaxWidth(170);
    only.setId("only-value");
    only.setMinWidth(60);
    only.setContentDisplay(ContentDisplay.RIGHT);
    Tips.on(only, "Show all chunks again.");
    VBox master =
        new VBox(
            Parts.strip(
                Parts.rigid(Parts.label("Colour by", "muted")),
                mode,
                sharedType,
                only,
                Parts.spacer(),
                Parts.iconButton(Icon.ZOOM_OUT, "Smaller cells", () -> map.zoom(false)),
                Parts.iconButton(Icon.ZOOM_IN, "Larger cells", () -> map.zoom(true))),
            Parts.growing(new HBox(Parts.growing(map), map.scroll)),
            Parts.styled(Parts.strip(Parts.growing(legend)), "footer"));
    node = new EmptyState(Panes.withDetail(workspace.services(), "chunks", master, pane));
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld shown) {
    if (!shown.equals(world)) {
      onlyValue = OptionalInt.empty();
      selected = Optional.empty();
    }
    world = shown;
    List<String> types =
        shown.analysed().census().types().stream()
            .filter(type -> type.is(ComponentKind.SHARED))
            .map(TypeInfo::name)
            .toList();
    if (!types.equals(sharedType.getItems())) {
      String before = sharedType.getValue();
      sharedType.getItems().setAll(types);
      sharedType.getSelectionModel().select(Math.max(0, sharedType.getItems().indexOf(before)));
    }
    remap();
  }

  @Override
  public void reveal(Place place) {
    if (place instanceof Place.Chunk chunk) {
      onlyValue = OptionalInt.empty();
      selected = Optional.of(chunk);
      Census census = Objects.requireNonNull(world).analysed().census();
      census.archetype(chunk.archetypeId()).ifPresent(workspace::unfilter);
    } else if (place instanceof Place.ChunksWith(int valueId, Optional<Place.Chunk> chunk)) {
      onlyValue = OptionalInt.of(valueId);
      selected = chunk;
      workspace.filterText().set("");
    }
    scrollWanted = true;
    mapped = List.of();
    remap();
    map.requestFocus();
  }

  @Override
  public Place place() {
    return onlyValue.isPresent()
        ? new Place.ChunksWith(onlyValue.getAsInt(), selected)
        : selected.map(Place.class::cast).orElse(new Place.Tab(ViewKind.CHUNKS));
  }

  private void showAllValues() {
    onlyValue = OptionalInt.empty();
    scrollWanted = true;
    remap();
  }

  private void remap() {
    AnalysedCensus analysed = Objects.requireNonNull(world).analysed();
    Parts.present(sharedType, mode.value().get() == Mode.SHARED && sharedType.getValue() != null);
    Colouring colouring =
        switch (mode.value().get()) {
          case FILL -> new Colouring.ByFill();
          case SPILLS -> new Colouring.BySpills();
          case SHARED ->
              new Colouring.ByValueOf(Objects.requireNonNullElse(sharedType.getValue(), ""));
        };
    OptionalInt value = onlyValue;
    List<Object> inputs = List.of(analysed, colouring, value);
    if (!inputs.equals(mapped)) {
      mapped = inputs;
      mapping.submit(() -> new Atlas(analysed, colouring, value), this::show);
    }
  }

  private void show(Atlas newAtlas) {
    atlas = newAtlas;
    Parts.present(only, onlyValue.isPresent());
    if (newAtlas.size() == 0) {
      explainEmptiness(newAtlas.analysed);
      return;
    }
    node.showContent();
    legend.show(newAtlas.palette.legend());
    int cell = selected.map(it -> newAtlas.cellOf(it.archetypeId(), it.chunk())).orElse(-1);
    boolean filterLifts =
        workspace.filterText().get().isBlank() && !newAtlas.analysed.filter().text().isEmpty();
    if (cell < 0 && selected.isPresent() && (mapping.isBusy() || filterLifts)) {
      // A link's chunk is on the next map; this one was begun before the link was followed.
      map.show(newAtlas, -1, false);
      return;
    }
    select(Math.max(0, cell), cell < 0 ? 0 : selected.orElseThrow().slot());
    Census census = newAtlas.analysed.census();
    Atlas.valuesOf(census, newAtlas.archetypeOf(0), newAtlas.chunkOf(0)).stream()
        .filter(value -> onlyValue.equals(OptionalInt.of(value.id())))
        .forEach(it -> only.setText("Only " + newAtlas.analysed.nameOf(it)));
  }

  private void explainEmptiness(AnalysedCensus analysed) {
    if (onlyValue.isPresent()) {
      node.explain(
          Icon.SHARED,
          "No chunk holds that value",
          "Its entities have been destroyed, have other values now, or are hidden by the filter.",
          Parts.button("Show all chunks", Icon.CHUNKS, this::showAllValues));
    } else if (analysed.census().totals().chunks() > 0) {
      node.explain(
          Icon.FILTER,
          "The filter matches no archetype",
          "The map shows the chunks of the archetypes that match.",
          Parts.button("Clear the filter", Icon.CLOSE, () -> workspace.filterText().set("")));
    } else {
      node.explain(Icon.CHUNKS, "No chunks", "This world has no entities, and so needs none.");
    }
  }

  private void pick(int cell) {
    scrollWanted = true;
    select(cell, 0);
  }

  private void pickSlot(int slot) {
    Atlas shown = Objects.requireNonNull(atlas);
    selected
        .map(it -> shown.cellOf(it.archetypeId(), it.chunk()))
        .filter(cell -> cell >= 0)
        .ifPresent(cell -> select(cell, slot));
  }

  private void select(int cell, int slot) {
    Atlas shown = Objects.requireNonNull(atlas);
    ArchetypeInfo archetype = shown.archetypeOf(cell);
    int chunk = shown.chunkOf(cell);
    Place.Chunk place =
        new Place.Chunk(archetype.id(), chunk, Math.min(slot, archetype.entitiesIn(chunk) - 1));
    selected = Optional.of(place);
    map.show(shown, cell, scrollWanted);
    scrollWanted = false;
    pane.show(Objects.requireNonNull(world), shown.analysed, archetype, place);
  }
}
