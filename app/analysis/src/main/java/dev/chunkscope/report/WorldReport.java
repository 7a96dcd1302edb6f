package dev.chunkscope.report;

import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.text.Units;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** The findings and figures of some worlds. */
public final class WorldReport extends Report {
  private final List<Selection> worlds;

  public WorldReport(List<Selection> worlds) {
    this.worlds = List.copyOf(worlds);
  }

  @Override
  Page page(Medium medium) {
    List<Block> blocks = new ArrayList<>();
    if (worlds.size() > 1) {
      blocks.addAll(new BuildBlocks(worlds).blocks(medium));
    }
    for (Selection world : worlds) {
      WorldBlocks figures = new WorldBlocks(world, medium);
      blocks.add(figures.title());
      // Text opens with the findings. A page has room for an overview above them.
      if (medium.rich()) {
        blocks.add(figures.tiles());
        blocks.addAll(figures.memory());
      }
      blocks.addAll(FindingBlocks.of(world, medium));
      if (!medium.rich() && world.ledger().total() > 0) {
        blocks.add(new Block.Heading("Memory"));
        blocks.addAll(figures.memory());
      }
      blocks.addAll(figures.archetypes("Archetypes"));
      blocks.addAll(UsageBlocks.of(world, medium));
      blocks.addAll(SystemBlocks.of(world, medium));
      blocks.addAll(TypeBlocks.of(world, medium));
      blocks.addAll(figures.notes());
    }
    return new Page(titleOf(worlds), blocks);
  }

  @Override
  Json json() {
    BuildBlocks all = new BuildBlocks(worlds);
    return Json.document()
        .array("worlds", worlds, WorldData::json)
        .object("totals", WorldData.totals(all.totals(), all.ledger()));
  }

  @Override
  void csv(PrintWriter out) {
    WorldData.writeCsv(worlds, out);
  }

  static String titleOf(List<Selection> worlds) {
    return worlds.size() == 1
        ? worlds.getFirst().census().name()
        : Units.count(worlds.size(), "world");
  }
}
