package dev.chunkscope.ui.timeline;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.Activity.QueryWalk;
import dev.chunkscope.census.build.ActivityData;
import dev.chunkscope.ui.controls.Column;
import dev.chunkscope.ui.controls.DataTable;
import dev.chunkscope.ui.controls.TreeFace;
import dev.chunkscope.ui.state.UiServices;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import javafx.scene.layout.StackPane;

/** Which system caused what, and what each query walked, over some frames. */
final class ActivityTables extends StackPane {
  private final DataTable<Cause> systems;
  private final DataTable<QueryWalk> queries;
  private final Set<String> opened = new HashSet<>();
  private Activity activity = new ActivityData(0, List.of(), List.of());

  ActivityTables(UiServices services) {
    Column<Cause> made = events("Chunks made", "Chunks allocated.", Event.CHUNKS_MADE);
    systems = new DataTable<>(services, "systems", Cause::key, systemColumns(made));
    systems.sortBy(made, true);
    systems.selectAtFirst(_ -> true);
    systems.onOpen(cause -> fold(cause, opened.contains(cause.system())));
    systems.onFold(this::fold);
    systems.setPlaceholder("No system created, destroyed or moved an entity in these frames.");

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

  void show(Activity newActivity) {
    activity = newActivity;
    queries.setRows(newActivity.queries());
    arrangeSystems();
  }

  private void fold(Cause cause, boolean shut) {
    if (shut ? opened.remove(cause.system()) : opened.add(cause.system())) {
      arrangeSystems();
    }
  }

  private void arrangeSystems() {
    Activity shown = activity;
    Set<String> open = Set.copyOf(opened);
    systems.setArrangement(
        chosen -> {
          Comparator<Cause> order = chosen.thenComparingLong(cause -> -cause.moves());
          List<Cause> rows = new ArrayList<>();
          for (Cause system : Cause.of(shown).stream().sorted(order).toList()) {
            rows.add(system);
            if (open.contains(system.system())) {
              rows.addAll(system.byType().stream().sorted(order).toList());
            }
          }
          return rows;
        });
  }

  private List<Column<Cause>> systemColumns(Column<Cause> made) {
    return List.of(
        Column.<Cause>text(
                "System",
                "Deferred changes count against the system that recorded them. Open a row for the"
                    + " types concerned.",
                cause -> cause.type().orElse(cause.system()))
            .width(220)
            .drawnBy(this::nameFace),
        made.onlyFor(cause -> cause.type().isEmpty()),
        events("Archetypes made", "Archetypes made.", Event.ARCHETYPES_MADE)
            .onlyFor(cause -> cause.type().isEmpty()),
        events("Created", "Entities created.", Event.CREATED),
        events("Destroyed", "Entities destroyed.", Event.DESTROYED),
        events("Type added", "Entities moved by gaining a type.", Event.ADDED),
        events("Type removed", "Entities moved by losing a type.", Event.REMOVED),
        events("Shared set", "Entities moved by a new shared value.", Event.SHARED_SET),
        events("Spills", "Buffers that left their chunk.", Event.SPILLED));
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

  private static Column<Cause> events(String title, String definition, Event event) {
    return Column.count(title, definition, cause -> cause.count(event));
  }

  private Column.Face<Cause> nameFace() {
    TreeFace face = new TreeFace();
    return cause ->
        face.show(
            cause.type().isPresent() ? 1 : 0,
            cause.byType().isEmpty()
                ? Optional.empty()
                : Optional.of(opened.contains(cause.system())),
            cause.type().orElse(cause.system()),
            "");
  }
}
