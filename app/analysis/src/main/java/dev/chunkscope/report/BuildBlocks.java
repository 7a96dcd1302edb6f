package dev.chunkscope.report;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.Totals;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The total over a source's several worlds, such as the scenes of a build. */
final class BuildBlocks {
  private final List<Selection> worlds;

  BuildBlocks(List<Selection> worlds) {
    this.worlds = worlds;
  }

  /** What several worlds are called together. */
  static String count(int worlds, boolean baked) {
    return Units.count(worlds, baked ? "scene" : "world");
  }

  Totals totals() {
    return Totals.of(
        worlds.stream()
            .flatMap(world -> world.archetypes().stream())
            .filter(archetype -> archetype.chunks() > 0)
            .toList());
  }

  Ledger ledger() {
    return worlds.stream().map(Selection::ledger).reduce(Ledger.EMPTY, Ledger::plus);
  }

  List<Block> blocks(Medium medium) {
    Totals totals = totals();
    Ledger ledger = ledger();
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Title(
            "All " + count(worlds.size(), worlds.getFirst().census().baked()),
            "%s in %s, %s"
                .formatted(
                    Units.count(totals.entities(), "entity"),
                    Units.count(totals.chunks(), "chunk"),
                    Units.bytes(ledger.total()))));
    List<Selection> largestFirst =
        worlds.stream().sorted(Comparator.comparingLong(world -> -world.ledger().total())).toList();
    blocks.add(
        new Table.Of<>(largestFirst, medium.rows())
            .words("Name", world -> world.census().name())
            .numbers(Figure.ENTITIES.title(), world -> Figure.ENTITIES.text(world.totals()))
            .numbers(Figure.CHUNKS.title(), world -> Figure.CHUNKS.text(world.totals()))
            .numbers(Figure.TOTAL.title(), world -> Units.bytes(world.ledger().total()))
            .numbers("Findings", world -> Units.count(world.findings().size()))
            .build());
    if (ledger.total() > 0) {
      blocks.addAll(new LedgerBlocks(medium).of(ledger));
    }
    return blocks;
  }
}
