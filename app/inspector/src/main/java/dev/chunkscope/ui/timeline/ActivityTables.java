package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.Activity.QueryWalk;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.census.build.Profile;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.controls.Parts;
import dev.chunkscope.ui.controls.TreeFace;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.UiServices;
import dev.chunkscope.ui.state.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** What each system cost and did, and what each query walked, over some frames. */
final class ActivityTables extends StackPane {
  private final DataTable<SystemRow> systems;
  private final DataTable<QueryWalk> queries;
  private final Set<String> opened = new HashSet<>();
  private List<SystemRow> rows = List.of();
  private Map<String, Ink> inks = Map.of();
  private Activity activity = new ActivityData(0, List.of(), List.of());

  ActivityTables(Workspace workspace) {
    UiServices services = workspace.services();
    Column<SystemRow> net =
        net("Net chunks", "Chunks gained, less chunks lost.", SystemRow::netChunks);
    systems = new DataTable<>(services, "systems", SystemRow::key, systemColumns(net));
    systems.sortBy(net, true);
    systems.selectAtFirst(_ -> true);
    systems.onOpen(
        row ->
            row.flow()
                .ifPresentOrElse(
                    flow -> workspace.go(new Place.Archetype(flow.archetype())),
                    () -> fold(row, opened.contains(row.system()))));
    systems.onFold(this::fold);
    systems.setPlaceholder("No system ran in these frames.");
    Column<QueryWalk> walked =
        Column.count("Chunks walked", "Over all these frames.", QueryWalk::chunks);
    queries =
        new DataTable<>(
            services,
            "queries",
            walk -> List.of(walk.system(), walk.types()),
            queryColumns(walked));
    queries.sortBy(walked, true);
    queries.setPlaceholder("No query ran in these frames.");
    getChildren().addAll(systems, queries);
  }

  void showQueries(boolean instead) {
    systems.setVisible(!instead);
    queries.setVisible(instead);
  }

  void show(Activity newActivity, List<SystemRow> newRows, Map<String, Ink> newInks) {
    rows = newRows;
    inks = newInks;
    activity = newActivity;
    queries.setRows(newActivity.queries());
    arrangeSystems();
  }

  private void fold(SystemRow row, boolean shut) {
    if (shut ? opened.remove(row.system()) : opened.add(row.system())) {
      arrangeSystems();
    }
  }

  private void arrangeSystems() {
    List<SystemRow> shown = rows;
    Set<String> open = Set.copyOf(opened);
    systems.setArrangement(
        chosen -> {
          Comparator<SystemRow> order = chosen.thenComparingLong(row -> -row.moves());
          List<SystemRow> arranged = new ArrayList<>();
          for (SystemRow system : shown.stream().sorted(order).toList()) {
            arranged.add(system);
            if (open.contains(system.system())) {
              system.parts().stream()
                  .sorted(
                      Comparator.comparing((SystemRow row) -> !row.hasChunks())
                          .thenComparing(order))
                  .forEachOrdered(arranged::add);
            }
          }
          return arranged;
        });
  }

  private List<Column<SystemRow>> systemColumns(Column<SystemRow> netChunks) {
    return List.of(
        Column.<SystemRow>text(
                "System",
                "Deferred changes count against the system that recorded them. Open a row for its archetypes, with the line that made their chunks, and its types.",
                SystemRow::name)
            .width(240)
            .drawnBy(this::nameFace),
        cost(
            "Median",
            "Its time in a typical frame.",
            Profile.SystemCost::medianNanos,
            Formats::time),
        cost(
            "p95",
            "Only one frame in twenty took longer.",
            Profile.SystemCost::p95Nanos,
            Formats::time),
        Column.figure(
                "Per entity",
                "Its time, over the entities that its queries walked.",
                SystemRow::nanosPerEntity,
                Formats::time)
            .width(80)
            .onlyFor(row -> row.nanosPerEntity().isPresent())
            .ifUsed(),
        Column.figure(
                "Chunks walked",
                "The chunks that its queries walk each time it runs.",
                SystemRow::chunksPerRun,
                Units::count)
            .width(108)
            .onlyFor(row -> row.chunksPerRun().isPresent())
            .ifUsed(),
        cost(
            "Garbage",
            "What it allocates on the Java heap in a frame.",
            Profile.SystemCost::garbageBytes,
            Units::bytes),
        netChunks,
        events("Chunks made", "Chunks allocated.", Event.CHUNKS_MADE)
            .width(96)
            .onlyFor(SystemRow::isSystem)
            .ifRoom(),
        net("Net entities", "Entities gained, less entities lost.", SystemRow::netEntities),
        events("Created", "Entities created.", Event.CREATED).ifRoom(),
        events("Destroyed", "Entities destroyed.", Event.DESTROYED).ifRoom(),
        Column.count(Series.MOVES.title, Series.MOVES.definition, SystemRow::moves)
            .width(76)
            .onlyFor(row -> row.flow().isEmpty()),
        events(Series.SPILLS.title, Series.SPILLS.definition, Event.SPILLED).width(68),
        events("Archetypes made", "Archetypes made.", Event.ARCHETYPES_MADE)
            .onlyFor(SystemRow::isSystem)
            .ifRoom(),
        events("Type added", "Entities moved by gaining a type.", Event.ADDED).hidden(),
        events("Type removed", "Entities moved by losing a type.", Event.REMOVED).hidden(),
        events("Shared set", "Entities moved by a new shared value.", Event.SHARED_SET).hidden());
  }

  private List<Column<QueryWalk>> queryColumns(Column<QueryWalk> walked) {
    return List.of(
        Column.<QueryWalk>text(
                "Query", "The types that it requires.", walk -> String.join(", ", walk.types()))
            .width(220),
        Column.text("System", "The system that ran it.", QueryWalk::system).width(220),
        walked,
        Column.count(
            "Each frame",
            "Chunks walked in an average frame.",
            walk -> Math.round((double) walk.chunks() / Math.max(1, activity.frames()))),
        Column.count("Entities", "The entities in the chunks walked.", QueryWalk::entities)
            .width(120),
        Column.meter(
            "Fill",
            "Entities ÷ slots, in the chunks walked.",
            walk -> OptionalDouble.of((double) walk.entities() / Math.max(1, walk.slots()))));
  }

  private static Column<SystemRow> events(String title, String definition, Event event) {
    return Column.<SystemRow>count(title, definition, row -> row.count(event))
        .onlyFor(row -> row.flow().isEmpty());
  }

  private static Column<SystemRow> net(
      String title, String definition, ToLongFunction<SystemRow> change) {
    return Column.<SystemRow>figure(
            title,
            definition,
            row -> OptionalLong.of(change.applyAsLong(row)),
            value -> Formats.signed(value, Units::count))
        .width(96)
        .onlyFor(SystemRow::hasChunks);
  }

  private static Column<SystemRow> cost(
      String title,
      String definition,
      Function<Profile.SystemCost, OptionalLong> figure,
      LongFunction<String> format) {
    return Column.<SystemRow>figure(title, definition, row -> row.cost(figure), format)
        .width(76)
        .onlyFor(row -> row.cost(figure).isPresent())
        .ifUsed();
  }

  private Column.Face<SystemRow> nameFace() {
    TreeFace face = new TreeFace();
    Region swatch = Parts.swatch(Ink.MUTED);
    face.getChildren().add(1, swatch);
    swatch.setMaxHeight(USE_PREF_SIZE);
    return row -> {
      Parts.present(
          inks.getOrDefault(row.system(), Ink.MUTED).fill(swatch),
          row.cost(Profile.SystemCost::totalNanos).isPresent());
      return face.show(
          row.isSystem() ? 0 : 1,
          Optional.of(opened.contains(row.system())).filter(_ -> !row.parts().isEmpty()),
          row.name(),
          row.callSite().replaceFirst(".*\\((.*)\\)", "$1"));
    };
  }
}
