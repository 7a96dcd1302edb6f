package dev.chunkscope.ui.entities;

import dev.chunkscope.component.Entity;
import dev.chunkscope.input.InputException;
import dev.chunkscope.tooling.NumberField;
import dev.chunkscope.tooling.SearchTerm;
import dev.chunkscope.ui.controls.EmptyState;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.Tips;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Background;
import dev.chunkscope.ui.state.DotColours;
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
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;

/** The scene, between its legend and either a list of entities or the one that is pinned. */
public final class EntitiesView implements View {
  /** All that is shown of one reading. The rows are there only when tables are due. */
  private record Shown(
      Scenery scenery,
      Viewport around,
      Optional<Entity> pinned,
      OptionalInt pinnedDot,
      List<LegendPane.Row> groups,
      List<EntityList.Row> entities,
      List<String> sharedTypes) {}

  /** What belongs to the world that is showing, and goes when another is shown. */
  private static final class Session {
    final OpenWorld world;
    final SceneFeed feed;
    final SceneryBuilder builder = new SceneryBuilder();
    Optional<Light> light = Optional.empty();
    SceneFeed.@Nullable Reading reading;
    boolean textWanted;
    boolean locateWanted;
    boolean firstWanted;

    Session(OpenWorld world, Function<Session, SceneFeed> feedOf) {
      this.world = world;
      feed = feedOf.apply(this);
    }
  }

  private final Workspace workspace;
  private final Latest building;
  private final SceneMap map;
  private final LegendPane legend;
  private final EntityList list;
  private final PinnedPane pinned;
  private final CustomTextField search = Parts.named(new CustomTextField(), "entity-search");
  private final Label problem = Parts.named(Parts.paragraph("", "bad"), "search-problem");
  private final Button lit = Parts.named(Parts.button("", Icon.CLOSE, this::unlight), "lit");
  private final EmptyState node;
  private @Nullable Session session;

  public EntitiesView(Workspace workspace) {
    this.workspace = workspace;
    Background background = workspace.services().background();
    building = background.latest();
    map = new SceneMap(background.latest(), entity -> workspace.go(new Place.Pinned(entity)));
    legend = new LegendPane(workspace, this::rebuild, it -> light(Optional.of(it)), this::placeBy);
    list = new EntityList(workspace.services(), entity -> workspace.go(new Place.Pinned(entity)));
    pinned = new PinnedPane(workspace, () -> map.centreOnPin(true), this::unpin);
    search.setPromptText("812:3, or Health.points<10");
    search.setLeft(Parts.styled(Icon.FILTER.node(), "muted"));
    search.textProperty().subscribe(() -> search(false));
    search.setOnAction(_ -> search(true));
    Tips.on(search, Search.HELP);
    VBox searchBox = Parts.styled(new VBox(search, problem), "scene-controls");
    searchBox.setMinHeight(Region.USE_PREF_SIZE);
    StackPane listOrPinned = new StackPane(list, pinned);
    listOrPinned.setMinHeight(0);
    node =
        new EmptyState(
            Panes.withDetail(
                workspace.services(),
                "entities",
                new HBox(legend, Parts.growing(mapWithButtons())),
                new VBox(searchBox, Parts.growing(listOrPinned))));
    node.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld world) {
    if (session == null || !session.world.equals(world)) {
      begin(world);
    }
    if (world.showsThePast() && world.watch().hasValues()) {
      node.explain(
          Icon.TIMELINE,
          "No values for a past frame",
          "The timeline keeps the layout, not the entities' values.",
          Parts.button("Back to now", Icon.FORWARD, () -> session().world.showNow()));
    } else if (!world.watch().hasValues()) {
      node.explain(
          Icon.ENTITIES,
          "No entity values",
          (world.isDescribedByFile() || !world.watch().runs()
                  ? "This source gives only the layout of its chunks."
                  : "This game has ended, or does not answer questions about its entities.")
              + " Samples, snapshots and running Java games have values.",
          Parts.button(
              "Show the chunks", Icon.CHUNKS, () -> workspace.go(new Place.Tab(ViewKind.CHUNKS))));
    } else if (world.analysed().census().totals().entities() == 0) {
      node.explain(Icon.ENTITIES, "No entities", "This world has none to show.");
    } else {
      node.showContent();
      session().feed.refresh();
    }
  }

  @Override
  public void reveal(Place place) {
    Optional<Light> light = Light.of(place, session().world.analysed());
    if (place instanceof Place.Pinned(Entity entity)) {
      session().locateWanted = true;
      pin(Optional.of(entity));
    } else if (place instanceof Place.Scene(DotColours colours)) {
      search.clear();
      unlight();
      legend.colourBy(colours);
      map.showAll();
    } else if (light.isPresent()) {
      if (!(place instanceof Place.EntitiesIn)) {
        pin(Optional.empty());
      }
      search.clear();
      workspace.filterText().set("");
      legend.clearSelection();
      light(light);
    }
    if (place instanceof Place.Tab) {
      search.requestFocus();
    } else if (!search.isFocused()) {
      map.requestFocus();
    }
  }

  @Override
  public Place place() {
    return session()
        .feed
        .wish()
        .pinned()
        .<Place>map(Place.Pinned::new)
        .orElse(new Place.Tab(ViewKind.ENTITIES));
  }

  private StackPane mapWithButtons() {
    lit.setContentDisplay(ContentDisplay.RIGHT);
    lit.setMinWidth(60);
    Tips.on(lit, "Only these entities are lit. Click, or press Esc, to light all again.");
    VBox zoom =
        new VBox(
            Parts.named(
                Parts.iconButton(Icon.ZOOM_IN, "Zoom in (+, or the wheel)", () -> map.zoom(true)),
                "scene-in"),
            Parts.iconButton(Icon.ZOOM_OUT, "Zoom out (−)", () -> map.zoom(false)),
            Parts.named(
                Parts.iconButton(Icon.WHOLE_SCENE, "Show the whole scene (Home)", map::showAll),
                "scene-all"));
    zoom.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane stack = new StackPane(map, lit, Parts.styled(zoom, "map-buttons"));
    StackPane.setAlignment(lit, Pos.TOP_LEFT);
    StackPane.setMargin(lit, new Insets(8, 48, 0, 40));
    StackPane.setAlignment(zoom, Pos.TOP_RIGHT);
    StackPane.setMargin(zoom, new Insets(8));
    stack.setMinSize(0, 0);
    return stack;
  }

  private Session session() {
    return Objects.requireNonNull(session);
  }

  private void begin(OpenWorld world) {
    session =
        new Session(
            world,
            owner ->
                new SceneFeed(
                    world,
                    workspace.services().background().latest(),
                    () -> owner.equals(session) && isShowing(),
                    reading -> take(owner, reading)));
    map.clear();
    legend.clearSelection();
    legend.offerSharedTypes(List.of());
    search.clear();
    Parts.present(problem, false);
    showPinned(false);
    light(Optional.empty());
  }

  private boolean isShowing() {
    return node.getScene() != null
        && Stream.<Node>iterate(map, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
  }

  private void take(Session owner, SceneFeed.Reading reading) {
    if (!owner.equals(session)) {
      return;
    }
    boolean first = owner.reading == null;
    owner.reading = reading;
    owner.light =
        owner.light.map(
            it ->
                it instanceof Light.OfChunk chunk && chunk.number().isEmpty()
                    ? chunk.heldTo(reading.dots())
                    : it);
    if (reading.withText()) {
      owner.textWanted = true;
      if (reading.wish().axes().equals(owner.feed.wish().axes())) {
        legend.showAxes(reading.fields(), reading.axes());
      }
    }
    reading
        .followed()
        .filter(it -> owner.feed.wish().pinned().equals(Optional.of(it.entity())))
        .ifPresent(
            it -> {
              pinned.show(it, owner.world.analysed(), owner.world.watch().runs());
              showPinned(true);
            });
    if (first && !search.getText().isBlank()) {
      search(false);
    }
    build();
  }

  private void rebuild() {
    session().textWanted = true;
    build();
  }

  private void build() {
    Session owner = session();
    SceneFeed.Reading reading = owner.reading;
    if (reading == null) {
      return;
    }
    AnalysedCensus analysed = owner.world.analysed();
    Colouring colouring = legend.colouring();
    Optional<Light> light = owner.light;
    Optional<Entity> entity = owner.feed.wish().pinned();
    boolean withText = owner.textWanted;
    building.submit(
        () -> {
          Scenery scenery =
              owner.builder.build(reading.dots(), reading.axes(), analysed, colouring, light);
          return new Shown(
              scenery,
              Viewport.around(scenery),
              entity,
              entity.map(scenery::dotOf).orElse(OptionalInt.empty()),
              withText ? LegendPane.rowsOf(scenery) : List.of(),
              withText ? EntityList.rowsOf(scenery) : List.of(),
              withText ? Colouring.sharedTypesOf(analysed) : List.of());
        },
        shown -> {
          if (owner.equals(session)) {
            show(owner, shown, withText, reading.wish());
          }
        });
  }

  private void show(Session owner, Shown shown, boolean withText, SceneFeed.Wish asked) {
    map.show(shown.scenery(), shown.around(), shown.pinned(), shown.pinnedDot());
    if (owner.locateWanted
        && shown.pinnedDot().isPresent()
        && shown.pinned().equals(owner.feed.wish().pinned())) {
      owner.locateWanted = false;
      map.centreOnPin(false);
    }
    if (withText) {
      owner.textWanted = false;
      legend.show(shown.groups(), shown.scenery());
      list.show(shown.entities(), shown.scenery());
      legend.offerSharedTypes(shown.sharedTypes());
      if (owner.firstWanted && asked.search().equals(owner.feed.wish().search())) {
        owner.firstWanted = false;
        shown.entities().stream()
            .findFirst()
            .ifPresent(it -> workspace.go(new Place.Pinned(it.entity())));
      }
    }
  }

  /** Applies the search as it is typed. Only Enter pins an entity, or complains of a mistake. */
  private void search(boolean entered) {
    Session owner = session();
    Parts.present(problem, false);
    Optional<Entity> id = Search.idIn(search.getText());
    try {
      List<NumberField> fields = owner.reading == null ? List.of() : owner.reading.fields();
      List<SearchTerm> terms =
          id.isPresent()
              ? List.of()
              : new Search(owner.world.analysed().census().types(), fields)
                  .termsIn(search.getText());
      SceneFeed.Wish wish = owner.feed.wish();
      owner.firstWanted = entered && !terms.isEmpty();
      if (!terms.equals(wish.search()) || owner.firstWanted) {
        // The matches are listed where the pinned entity stands.
        showPinned(terms.isEmpty() && pinned.isVisible());
        owner.feed.want(
            new SceneFeed.Wish(wish.axes(), terms, wish.pinned().filter(_ -> terms.isEmpty())));
      }
      id.filter(_ -> entered).ifPresent(it -> workspace.go(new Place.Pinned(it)));
    } catch (InputException mistake) {
      problem.setText(mistake.getMessage());
      Parts.present(problem, entered);
    }
  }

  private void press(KeyEvent key) {
    if (key.getCode() != KeyCode.ESCAPE) {
      return;
    } else if (session().feed.wish().pinned().isPresent()) {
      unpin();
    } else if (!search.getText().isEmpty()) {
      search.clear();
    } else if (session().light.isPresent()) {
      unlight();
    } else {
      return;
    }
    key.consume();
  }

  private void placeBy(Axes axes) {
    SceneFeed.Wish wish = session().feed.wish();
    session().feed.want(new SceneFeed.Wish(Optional.of(axes), wish.search(), wish.pinned()));
  }

  private void pin(Optional<Entity> entity) {
    SceneFeed.Wish wish = session().feed.wish();
    showPinned(entity.isPresent() && pinned.isVisible());
    session().feed.want(new SceneFeed.Wish(wish.axes(), wish.search(), entity));
  }

  private void unpin() {
    pin(Optional.empty());
    if (!search.isFocused()) {
      list.requestFocus();
    }
  }

  private void showPinned(boolean show) {
    pinned.setVisible(show);
    list.setVisible(!show);
  }

  private void light(Optional<Light> light) {
    session().light = light;
    lit.setVisible(light.isPresent());
    light.ifPresent(it -> lit.setText(it.label()));
    session().textWanted = true;
    if (light.isPresent() && light.get() instanceof Light.OfChunk) {
      // The next reading tells which chunk that is.
      session().feed.want(session().feed.wish());
    } else {
      build();
    }
  }

  private void unlight() {
    legend.clearSelection();
    light(Optional.empty());
  }
}
