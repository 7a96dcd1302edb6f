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

  /** With this much height, the maps stand over the table of archetypes too. */
  private static final double MIN_SHARED_HEIGHT = 280;

  private static final double ROW_HEIGHT = 24;

  final DataTable<DiffRow> rows;
  final Choice<Part> choice = new Choice<>(List.of(Part.values()), part -> part.title);
  private final MapPair maps;
  private final DataTable<SystemChange> systems;

  DifferenceDetails(UiServices services, String id, String beforeTitle, String afterTitle) {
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
    boolean shared = part == Part.ARCHETYPES && getHeight() >= MIN_SHARED_HEIGHT;
    Parts.present(maps, part == Part.MAPS || shared);
    Parts.present(rows, part == Part.ARCHETYPES);
    Parts.present(systems, part == Part.SYSTEMS);
    // The maps take what a short table leaves.
    double needed = ROW_HEIGHT * (Math.max(2, rows.rows().size()) + 2);
    rows.setPrefHeight(Math.min(needed, getHeight() / 2));
    VBox.setVgrow(rows, shared ? Priority.NEVER : Priority.ALWAYS);
  }
}
