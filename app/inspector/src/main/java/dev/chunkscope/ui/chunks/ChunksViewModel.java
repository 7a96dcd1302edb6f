package dev.chunkscope.ui.chunks;

import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.analysis.treemap.Treemap;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * All that the Chunks view draws at one zoom. It is made in the background.
 *
 * @param trail the names of the zooms that led here, this one last
 * @param tiles the treemap; none at a zoom that shows cells
 * @param chunksOfTiles the chunks of each tile that is drawn whole, by identity
 * @param chunks all the chunks at this zoom
 * @param sharedTypes the full names of the shared types, the one that costs most chunks first
 */
record ChunksViewModel(
    AnalysedCensus analysed,
    List<String> trail,
    List<Tile> tiles,
    Map<Tile, ChunkMapModel> chunksOfTiles,
    ChunkMapModel chunks,
    List<String> sharedTypes,
    Palette palette) {

  /**
   * Works a picture out.
   *
   * @param sharedType the type whose values give the colours; the most costly one if it is empty
   */
  static ChunksViewModel of(
      AnalysedCensus analysed, List<Zoom> zooms, Colouring colouring, Optional<String> sharedType) {
    Zoom zoom = zooms.getLast();
    List<ArchetypeInfo> archetypes = zoom.archetypesIn(analysed);
    WorldLedger ledger = analysed.diagnosis().ledger();
    Ledger outside = zoom instanceof Zoom.World ? analysed.outside() : Ledger.EMPTY;
    boolean treemap = zoom instanceof Zoom.World || zoom instanceof Zoom.Family;
    List<Tile> tiles =
        treemap ? Treemap.of(ledger, analysed.names(), archetypes, outside) : List.of();
    IdentityHashMap<Tile, ChunkMapModel> chunksOfTiles = new IdentityHashMap<>();
    for (Tile tile : tiles) {
      for (Tile whole : tile.parts().isEmpty() ? List.of(tile) : tile.parts()) {
        chunksOfTiles.put(
            whole, new ChunkMapModel(analysed, whole.archetypes(), OptionalInt.empty()));
      }
    }
    List<String> sharedTypes =
        colouring == Colouring.SHARED_VALUE ? byCost(analysed.census()) : List.of();
    String type =
        sharedType
            .filter(sharedTypes::contains)
            .or(() -> sharedTypes.stream().findFirst())
            .orElse("");
    return new ChunksViewModel(
        analysed,
        zooms.stream().map(each -> each.nameIn(analysed)).toList(),
        tiles,
        chunksOfTiles,
        new ChunkMapModel(
            analysed,
            archetypes,
            zoom instanceof Zoom.WithValue(int id) ? OptionalInt.of(id) : OptionalInt.empty()),
        sharedTypes,
        switch (colouring) {
          case CAUSE -> Palette.byCause(ledger, ledger.of(archetypes).plus(outside));
          case FILL -> Palette.byFill(analysed.totals());
          case SHARED_VALUE -> Palette.byValue(analysed.census(), type);
          case SPILLS -> Palette.bySpills();
        });
  }

  private static List<String> byCost(Census census) {
    return SharedUsage.of(census).stream().map(usage -> usage.type().name()).toList();
  }
}
