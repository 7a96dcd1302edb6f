package dev.chunkscope.analysis.treemap;

import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Sorts archetypes into tiles. Those too small to see share one, so that a picture has a few
 * hundred tiles at most, and still accounts for every byte.
 */
public final class Treemap {
  /** An archetype or a family with less than this share of the map gets no tile of its own. */
  private static final double MIN_SHARE = 0.002;

  private final WorldLedger ledger;
  private final ArchetypeNames names;
  private final double minBytes;

  private Treemap(WorldLedger ledger, ArchetypeNames names, long mapBytes) {
    this.ledger = ledger;
    this.names = names;
    minBytes = (double) mapBytes * MIN_SHARE;
  }

  /**
   * The tiles of some archetypes, largest first.
   *
   * @param outside what else the map shows: the world's blobs and native lists, or nothing
   */
  public static List<Tile> of(
      WorldLedger ledger, ArchetypeNames names, List<ArchetypeInfo> archetypes, Ledger outside) {
    Treemap map = new Treemap(ledger, names, ledger.of(archetypes).total() + outside.total());
    List<ArchetypeInfo> largestFirst =
        archetypes.stream()
            .filter(archetype -> archetype.chunks() > 0)
            .sorted(
                Comparator.comparingLong(archetype -> -WorldLedger.totalBytes(archetype.totals())))
            .toList();
    List<List<ArchetypeInfo>> families = names.byFamily(largestFirst);
    List<Tile> tiles = families.size() == 1 ? map.members(largestFirst) : map.tiles(families);
    for (Cause cause : Cause.ALL) {
      if (outside.bytes(cause) > 0) {
        Ledger alone = Ledger.of(each -> each == cause ? outside.bytes(cause) : 0);
        tiles.add(new Tile(cause.label(), List.of(), Totals.of(List.of()), alone, List.of()));
      }
    }
    return sorted(tiles);
  }

  private List<Tile> members(List<ArchetypeInfo> family) {
    return tiles(family.stream().map(List::of).toList());
  }

  private List<Tile> tiles(List<List<ArchetypeInfo>> groups) {
    List<Tile> tiles = new ArrayList<>();
    List<ArchetypeInfo> small = new ArrayList<>();
    for (List<ArchetypeInfo> group : groups) {
      if ((double) WorldLedger.totalBytes(Totals.of(group)) < minBytes) {
        small.addAll(group);
      } else if (group.size() == 1) {
        tiles.add(tile(names.nameOf(group.getFirst()), group, List.of()));
      } else {
        List<Tile> parts = sorted(members(group));
        String name = names.familyOf(group.getFirst()).name();
        tiles.add(tile(name, group, parts.size() > 1 ? parts : List.of()));
      }
    }
    if (!small.isEmpty()) {
      String name =
          small.size() == 1
              ? names.nameOf(small.getFirst())
              : Units.count(small.size(), "small archetype");
      tiles.add(tile(name, small, List.of()));
    }
    return tiles;
  }

  private Tile tile(String name, List<ArchetypeInfo> archetypes, List<Tile> parts) {
    return new Tile(name, archetypes, Totals.of(archetypes), ledger.of(archetypes), parts);
  }

  private static List<Tile> sorted(List<Tile> tiles) {
    return tiles.stream().sorted(Comparator.comparingLong(tile -> -tile.bytes())).toList();
  }
}
