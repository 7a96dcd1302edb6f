package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.diff.SystemChange;
import dev.chunkscope.ui.state.UiServices;
import java.util.List;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What stands under a difference's waterfall: its archetypes, its maps or its systems. */
final class DifferenceDetails extends VBox {
  enum Part {
    ARCHETYPES("Archetypes"),
    MAPS("Maps"),
    SYSTEMS("Systems");

    final String title;

    Part(String title) {
      this.title = title;
    }
  }

  /** With this much height beside its first rows, the maps stand over the table of archetypes. */
  private static final double MIN_MAP_HEIGHT = 90;

  private static final int MIN_ROWS = 5;
  private static final double HEADER_HEIGHT = 32;

  private static final double ROW_HEIGHT = 24;

  final DataTable<DiffRow> rows;
  final Choice<Part> choice;
  private final MapPair maps;
  private final DataTable<SystemChange> systems;

  DifferenceDetails(
      UiServices services, String id, String beforeTitle, String afterTitle, boolean timed) {
    choice =
        new Choice<>(
            timed ? List.of(Part.values()) : List.of(Part.ARCHETYPES, Part.MAPS),
            part -> part.title);
    rows = new DataTable<>(services, id + "-rows", DiffRow::name, DifferenceColumns.all());
    rows.setPlaceholder("No archetype differs.");
    maps = new MapPair(id, beforeTitle, afterTitle);
    systems =
        new DataTable<>(
            services,
            id + "-systems",
            SystemChange::name,
            DifferenceColumns.ofSystems(beforeTitle, afterTitle));
    systems.setPlaceholder("Times need two worlds that ran in this window, or two recordings.");
    maps.setMinHeight(0);
    maps.setPrefHeight(0);
    setMinSize(0, 0);
    setPrefHeight(0);
    getChildren().addAll(Parts.growing(maps), Parts.growing(rows), Parts.growing(systems));
    choice.value().subscribe(_ -> arrange());
    heightProperty().addListener((_, _, _) -> arrange());
    rows.selected().subscribe(_ -> arrange());
  }

  void show(Difference difference) {
    maps.show(difference);
    rows.setRows(difference.rows());
    systems.setRows(difference.diff().systems());
  }

  private void arrange() {
    Part part = choice.value().get();
    double needed = HEADER_HEIGHT + ROW_HEIGHT * Math.max(1, rows.rows().size());
    double least = Math.min(needed, HEADER_HEIGHT + ROW_HEIGHT * MIN_ROWS);
    boolean shared = part == Part.ARCHETYPES && getHeight() - least >= MIN_MAP_HEIGHT;
    Parts.present(maps, part == Part.MAPS || shared);
    Parts.present(rows, part == Part.ARCHETYPES);
    Parts.present(systems, part == Part.SYSTEMS);
    // The maps take what a short table leaves.
    rows.setPrefHeight(Math.clamp(getHeight() / 2, least, needed));

    VBox.setVgrow(rows, shared ? Priority.NEVER : Priority.ALWAYS);
  }
}
