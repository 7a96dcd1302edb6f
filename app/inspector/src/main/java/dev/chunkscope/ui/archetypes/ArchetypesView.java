package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.treemap.Treemap;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.ChunkColours;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.Panes;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.TileMap;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Latest;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Settings;
import dev.chunkscope.ui.state.View;
import dev.chunkscope.ui.state.ViewKind;
import dev.chunkscope.ui.state.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The table of worlds and archetypes, over the current world as a treemap, beside the detail of
 * what is selected.
 */
public final class ArchetypesView implements View {
  private static final int MAX_MARKED = 500;
  private static final double MIN_TABLE_SHARE = 0.3;
  private static final double MAX_TABLE_SHARE = 0.52;
  private static final double SHARE_OF_A_ROW = 0.045;

  private final Workspace workspace;
  private final DataTable<Line> table;
  private final CheckBox empty = option("empty", "Show empty archetypes");
  private final CheckBox families = option("families", "Group those that differ only by tags");
  private final Label matches = Parts.label("", "muted");
  private final Set<Line.Key> flipped = new HashSet<>();
  private final Set<OpenWorld> seen = new HashSet<>();
  private final TileMap map = Parts.named(new TileMap(), "archetype-map");
  private final Latest mapping;
  private final SplitPane split;
  private final Node node;
  private boolean fitWanted;
  private @Nullable AnalysedCensus mapped;
  private @Nullable Outline shown;

  public ArchetypesView(Workspace workspace) {
    this.workspace = workspace;
    LineColumns columns = new LineColumns();
    table = new DataTable<>(workspace.services(), "archetypes", Line::key, columns.all());
    table.sortBy(columns.total, true);
    table.markGroups(line -> line.depth() == 0);
    table.selectAtFirst(line -> isCurrent(line) && (line.depth() > 0 || !hasRowsUnder(line)));
    table.onPick(line -> workspace.select(line.key().world()));
    table.onOpen(this::open);
    table.onFold(this::fold);
    DetailPane detail = new DetailPane(workspace);
    table.selected().subscribe(detail::show);
    table.selected().subscribe(this::markOnMap);
    mapping = workspace.services().background().latest();
    map.onPick(
        tile ->
            tile.archetypes().stream()
                .findFirst()
                .ifPresent(it -> workspace.go(new Place.Archetype(it.id()))));
    for (CheckBox option : List.of(empty, families)) {
      Settings settings = workspace.services().settings();
      option.setSelected(settings.flag(option.getId(), option.equals(families)));
      option.selectedProperty().addListener((_, _, on) -> settings.put(option.getId(), on));
      option.selectedProperty().addListener((_, _, _) -> arrange());
    }
    HBox options = Parts.styled(Parts.strip(empty, families, Parts.spacer(), matches), "footer");
    split =
        Panes.split(
            Orientation.VERTICAL,
            MAX_TABLE_SHARE,
            new VBox(Parts.growing(table), options),
            Parts.styled(new StackPane(map), "map"));
    node = Panes.withDetail(workspace.services(), "archetypes", split, detail.node());
    table.selected().subscribe(() -> fitTable());
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void update(OpenWorld world) {
    AnalysedCensus analysed = world.analysed();
    matches.setText(
        analysed.filter().text().isEmpty()
            ? ""
            : "%s of %s match"
                .formatted(
                    Units.count(analysed.totals().archetypes()),
                    Units.count(analysed.census().totals().archetypes())));
    if (seen.add(world)) {
      // The rows of a world that was just opened must not start below the screen.
      workspace.worlds().stream()
          .filter(other -> !other.equals(world))
          .map(Line.Key::of)
          .forEach(flipped::add);
      flipped.remove(Line.Key.of(world));
      fitWanted = true;
    }
    arrange();
    if (!analysed.equals(mapped)) {
      mapped = analysed;
      mapping.submit(
          () ->
              Treemap.of(
                  analysed.diagnosis().ledger(),
                  analysed.names(),
                  analysed.matching(),
                  analysed.outside()),
          tiles -> map.show(tiles, ChunkColours.byCause(analysed.diagnosis().ledger()), 1));
    }
    if (table.cursor().filter(line -> !isCurrent(line)).isPresent()) {
      table.selectAfresh();
    }
  }

  @Override
  public void reveal(Place place) {
    OpenWorld world = workspace.current().orElseThrow();
    if (place instanceof Place.Archetype(String id)) {
      world.analysed().census().archetype(id).ifPresent(archetype -> uncover(world, archetype));
      table.select(new Line.Key(world, Line.Kind.ARCHETYPE, id));
    }
    table.requestFocus();
  }

  @Override
  public Place place() {
    return table
        .cursor()
        .filter(Line::isArchetype)
        .<Place>map(line -> new Place.Archetype(line.key().id()))
        .orElse(new Place.Tab(ViewKind.ARCHETYPES));
  }

  /** The map takes what a short table leaves. Only once for a world, so nothing moves in play. */
  private void fitTable() {
    if (fitWanted && table.rows().stream().anyMatch(this::isCurrent)) {
      fitWanted = false;
      split.setDividerPositions(
          Math.clamp(SHARE_OF_A_ROW * (table.rows().size() + 4), MIN_TABLE_SHARE, MAX_TABLE_SHARE));
    }
  }

  private void markOnMap(List<Line> lines) {
    Set<String> ids =
        lines.stream()
            .filter(line -> line.isArchetype() && isCurrent(line))
            .limit(MAX_MARKED)
            .map(line -> line.key().id())
            .collect(Collectors.toSet());
    map.mark(
        tile -> tile.archetypes().size() == 1 && ids.contains(tile.archetypes().getFirst().id()));
  }

  private static CheckBox option(String id, String text) {
    return Parts.named(new CheckBox(text), "show-" + id);
  }

  private static boolean hasRowsUnder(Line world) {
    return world.open() && !world.members().isEmpty();
  }

  private boolean isCurrent(Line line) {
    return workspace.current().equals(Optional.of(line.key().world()));
  }

  /** Undoes whatever would hide an archetype's row. */
  private void uncover(OpenWorld world, ArchetypeInfo archetype) {
    workspace.unfilter(archetype);
    empty.setSelected(empty.isSelected() || archetype.chunks() == 0);
    flipped.remove(Line.Key.of(world));
    flipped.add(Outline.familyKey(world, world.analysed(), archetype));
    arrange();
  }

  private void open(Line line) {
    if (!line.isArchetype()) {
      fold(line, line.open());
    } else if (line.totals().chunks() > 0) {
      workspace.go(new Place.Chunk(line.key().id()));
    }
  }

  private void fold(Line line, boolean shut) {
    if (!line.isArchetype() && line.open() == shut) {
      if (!flipped.remove(line.key())) {
        flipped.add(line.key());
      }
      arrange();
    }
  }

  private void arrange() {
    List<OpenWorld> worlds = workspace.worlds();
    seen.retainAll(worlds);
    flipped.removeIf(key -> !worlds.contains(key.world()));
    Outline outline =
        new Outline(
            worlds.stream().map(it -> new Outline.Entry(it, it.label(), it.analysed())).toList(),
            empty.isSelected(),
            families.isSelected(),
            Set.copyOf(flipped));
    if (!outline.equals(shown)) {
      shown = outline;
      table.setArrangement(outline::lines);
    }
  }
}
