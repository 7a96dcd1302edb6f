package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Two worlds as treemaps side by side, in which equal areas are equal bytes. */
final class MapPair extends VBox {
  private static final double MIN_HEIGHT_WITH_LEGEND = 180;

  private final TileMap before = new TileMap();
  private final TileMap after = new TileMap();
  private final Legend legend = new Legend();

  MapPair(String id, String beforeTitle, String afterTitle) {
    getStyleClass().add("map-pair");
    HBox maps =
        new HBox(
            24,
            titled(beforeTitle, Parts.named(before, id + "-before-map")),
            titled(afterTitle, Parts.named(after, id + "-after-map")));
    maps.setMinHeight(0);
    legend.setMinHeight(USE_PREF_SIZE);
    heightProperty()
        .subscribe(height -> Parts.present(legend, height.doubleValue() >= MIN_HEIGHT_WITH_LEGEND));
    getChildren().addAll(Parts.growing(maps), legend);
  }

  void show(Difference difference) {
    Ledger was = difference.before().ledger();
    Ledger is = difference.after().ledger();
    double scale = (double) Math.max(1, Math.max(was.total(), is.total()));
    before.show(
        difference.before().tiles(),
        ChunkColours.byCause(difference.diff().before().ledger()),
        (double) was.total() / scale);
    after.show(
        difference.after().tiles(),
        ChunkColours.byCause(difference.diff().after().ledger()),
        (double) is.total() / scale);
    legend.show(
        Cause.ALL.stream()
            .filter(cause -> was.visible().contains(cause) || is.visible().contains(cause))
            .map(cause -> new Legend.Entry(Ink.of(cause), cause.label(), cause.definition()))
            .toList());
  }

  private static VBox titled(String title, TileMap map) {
    return Parts.growing(Parts.section(title, Parts.growing(map)));
  }
}
