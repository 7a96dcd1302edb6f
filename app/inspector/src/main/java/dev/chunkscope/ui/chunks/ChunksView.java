package dev.chunkscope.ui.chunks;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.ui.controls.Choice;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Legend;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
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
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The whole world as a treemap that zooms down to a cell for each chunk, beside the selected one.
 */
public final class ChunksView implements View {
  private static final List<Zoom> WHOLE = List.of(new Zoom.World());

  private final Workspace workspace;
  private final Latest mapping;
  private final WorldMap worldMap = new WorldMap(this::pick, this::zoomTo);
  private final ChunkMap cellMap = new ChunkMap(this::pickCell);
  private final Node worldPane = Parts.styled(new StackPane(worldMap), "map");
  private final Node cellPane = new HBox(Parts.growing(cellMap), cellMap.scroll);
  private final HBox trail = Parts.named(Parts.row(), "zoom-trail");
  private final Choice<Colouring> colouring =
      new Choice<>(List.of(Colouring.values()), it -> it.title);
  private final MenuButton sharedTypes = Parts.named(new MenuButton(), "colour-type");
  private final Legend legend = new Legend();
  private final ChunkPane pane;
  private final EmptyState node;
  private @Nullable OpenWorld world;
  private @Nullable ChunksViewModel model;
  private List<Zoom> zooms = WHOLE;
  private Optional<String> sharedType = Optional.empty();
  private Optional<Place.Chunk> selected = Optional.empty();
  private List<Object> mapped = List.of();
  private boolean scrollWanted;
  private boolean focusWanted;

  public ChunksView(Workspace workspace) {
    this.workspace = workspace;
    mapping = workspace.services().background().latest();
    pane = new ChunkPane(workspace, this::pickSlot, this::follow);
    colouring.value().addListener((_, _, _) -> remap());
    sharedTypes.setMnemonicParsing(false);
    sharedTypes.setMaxWidth(150);
    trail.setMinWidth(0);
    trail.setPrefWidth(0);
    StackPane maps = new StackPane(worldPane, cellPane);
    maps.setMinSize(0, 0);
    maps.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    VBox master =
        new VBox(
            Parts.strip(
                Parts.named(
                    Parts.iconButton(Icon.ZOOM_OUT, "Zoom out (Esc)", this::zoomOut), "zoom-out"),
                Parts.named(
                    Parts.iconButton(Icon.ZOOM_IN, "Zoom in (double click)", this::zoomIn),
                    "zoom-in"),
                Parts.growing(trail),
                Parts.rigid(Parts.label("Colour by", "muted")),
                colouring,
                sharedTypes),
            Parts.growing(maps),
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
      zooms = WHOLE;
      selected = Optional.empty();
      pane.forgetEntity();
    }
    world = shown;
    remap();
  }

  @Override
  public void reveal(Place place) {
    AnalysedCensus analysed = Objects.requireNonNull(world).analysed();
    if (place instanceof Place.Chunk chunk) {
      selected = Optional.of(chunk);
      pane.forgetEntity();
      analysed
          .census()
          .archetype(chunk.archetypeId())
          .ifPresent(
              archetype -> {
                zooms =
                    List.of(
                        new Zoom.World(),
                        new Zoom.Cells(analysed.names().nameOf(archetype), List.of(archetype)));
                workspace.unfilter(archetype);
              });
    } else if (place instanceof Place.ChunksWith(int valueId, Optional<Place.Chunk> chunk)) {
      zooms = List.of(new Zoom.World(), new Zoom.WithValue(valueId));
      selected = chunk;
      pane.forgetEntity();
      workspace.filterText().set("");
    }
    setZooms(zooms);
  }

  @Override
  public Place place() {
    return switch (zooms.getLast()) {
      case Zoom.WithValue(int id) -> new Place.ChunksWith(id, selected);
      case Zoom.Cells _ when selected.isPresent() -> selected.get();
      default -> new Place.Tab(ViewKind.CHUNKS);
    };
  }

  private void zoomIn() {
    if (worldPane.isVisible()) {
      worldMap.zoomIn();
    } else {
      cellMap.zoom(true);
    }
  }

  private void zoomOut() {
    if (cellPane.isVisible() && cellMap.isEnlarged()) {
      cellMap.zoom(false);
    } else {
      setZooms(zooms.subList(0, Math.max(1, zooms.size() - 1)));
    }
  }

  private void zoomTo(Zoom closer) {
    setZooms(Stream.concat(zooms.stream(), Stream.of(closer)).toList());
  }

  private void setZooms(List<Zoom> newZooms) {
    zooms = newZooms;
    scrollWanted = true;
    focusWanted = true;
    mapped = List.of();
    cellMap.fit();
    remap();
  }

  private void press(KeyEvent key) {
    if (key.getCode() == KeyCode.ESCAPE && zooms.size() > 1) {
      key.consume();
      setZooms(zooms.subList(0, zooms.size() - 1));
    } else if (key.getCode() == KeyCode.ENTER) {
      pane.requestFocus();
    }
  }

  private void remap() {
    AnalysedCensus analysed = Objects.requireNonNull(world).analysed();
    List<Zoom> path = zooms;
    Colouring colours = colouring.value().get();
    Optional<String> type = sharedType;
    List<Object> inputs = List.of(analysed, colours, type);
    if (!inputs.equals(mapped)) {
      mapped = inputs;
      mapping.submit(() -> ChunksViewModel.of(analysed, path, colours, type), this::show);
    }
  }

  private void show(ChunksViewModel newModel) {
    ChunksViewModel old = model;
    model = newModel;
    if (old == null || !old.trail().equals(newModel.trail())) {
      showTrail(newModel.trail());
    }
    showSharedTypes(newModel.sharedTypes());
    ChunkMapModel chunks = newModel.chunks();
    if (chunks.size() == 0) {
      explainEmptiness(newModel.analysed());
      return;
    }
    node.showContent();
    legend.show(newModel.palette().legend());
    worldPane.setVisible(!newModel.tiles().isEmpty());
    worldMap.show(newModel);
    cellPane.setVisible(newModel.tiles().isEmpty());
    int cell = selected.map(it -> chunks.cellOf(it.archetypeId(), it.chunk())).orElse(-1);
    boolean filterLifts =
        workspace.filterText().get().isBlank() && !newModel.analysed().filter().text().isEmpty();
    if (cell < 0 && selected.isPresent() && (mapping.isBusy() || filterLifts)) {
      // A link's chunk is on the next map; this one was begun before the link was followed.

      cellMap.show(chunks, newModel.palette(), -1, false);
      return;
    }
    if (focusWanted && (cell < 0 || chunks.chunkOf(cell) != selected.orElseThrow().chunk())) {
      // The user has zoomed in on other chunks.
      pane.forgetEntity();
    }
    selectCell(Math.max(0, cell), cell < 0 ? 0 : selected.orElseThrow().slot());
    if (focusWanted) {
      focusWanted = mapping.isBusy();
      (worldPane.isVisible() ? worldMap : cellMap).requestFocus();
    }
  }

  private void showTrail(List<String> names) {
    trail.getChildren().clear();
    for (int level = 1; level < names.size(); level++) {
      int depth = level;
      Node link =
          Parts.link(
              names.get(level - 1),
              () -> setZooms(zooms.subList(0, Math.min(depth, zooms.size()))));
      trail.getChildren().addAll(link, Parts.rigid(Parts.label("›", "muted")));
    }
    trail.getChildren().add(Parts.label(names.getLast(), "strong"));
  }

  private void showSharedTypes(List<String> names) {
    Parts.present(sharedTypes, !names.isEmpty());
    sharedTypes.setText(
        sharedType.filter(names::contains).or(() -> names.stream().findFirst()).orElse(""));
    if (!sharedTypes.isShowing()) {
      sharedTypes
          .getItems()
          .setAll(names.stream().map(name -> Parts.menuItem(name, () -> colourBy(name))).toList());
    }
  }

  private void colourBy(String type) {
    sharedType = Optional.of(type);
    remap();
  }

  private void explainEmptiness(AnalysedCensus analysed) {
    if (zooms.size() > 1) {
      node.explain(
          Icon.CHUNKS,
          "No chunks here now",
          "These entities have been destroyed, have moved, or are hidden by the filter.",
          Parts.button("Show the whole world", Icon.WORLD, () -> setZooms(WHOLE)));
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

  private void pickCell(int cell) {
    scrollWanted = true;
    pane.forgetEntity();
    selectCell(cell, 0);
  }

  private void pickSlot(int slot) {
    selected.ifPresent(it -> pick(new Place.Chunk(it.archetypeId(), it.chunk(), slot)));
  }

  /** Moves the selection after its entity, if the map has the slot that it went to. */
  private boolean follow(Place.Chunk place) {
    ChunkMapModel chunks = Objects.requireNonNull(model).chunks();
    int cell = chunks.cellOf(place.archetypeId(), place.chunk());
    boolean there =
        cell >= 0
            && chunks.chunkOf(cell) == place.chunk()
            && place.slot() < chunks.archetypeOf(cell).entitiesIn(place.chunk());
    if (there) {
      selectCell(cell, place.slot());
    }
    return there;
  }

  private void pick(Place.Chunk place) {
    pane.forgetEntity();
    int cell = Objects.requireNonNull(model).chunks().cellOf(place.archetypeId(), place.chunk());
    if (cell >= 0) {
      selectCell(cell, place.slot());
    }
  }

  private void selectCell(int cell, int slot) {
    ChunksViewModel shown = Objects.requireNonNull(model);
    ArchetypeInfo archetype = shown.chunks().archetypeOf(cell);
    int chunk = shown.chunks().chunkOf(cell);
    Place.Chunk place =
        new Place.Chunk(archetype.id(), chunk, Math.min(slot, archetype.entitiesIn(chunk) - 1));
    selected = Optional.of(place);
    if (worldPane.isVisible()) {
      worldMap.select(place);
    } else {
      cellMap.show(shown.chunks(), shown.palette(), cell, scrollWanted);
    }
    scrollWanted = false;
    pane.show(Objects.requireNonNull(world), shown.analysed(), archetype, place);
  }
}
