package dev.chunkscope.report;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.Census;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.text.Units;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** What got better and worse between two worlds. */
public final class DiffReport extends Report {
  private static final Columns<DiffRow> ROW =
      new Columns<DiffRow>()
          .add("name", DiffRow::name)
          .add("change", row -> row.kind().label())
          .add("typeChanges", DiffRow::typeChanges)
          .add("bytesChange", DiffRow::bytesChange)
          .add("bytesFromEntities", DiffRow::bytesFromEntities)
          .add("bytesFromPacking", DiffRow::bytesFromPacking);

  private final Diff diff;

  public DiffReport(Diff diff) {
    this.diff = diff;
  }

  @Override
  Page page(Medium medium) {
    String title = nameOf(diff.before().census()) + " → " + nameOf(diff.after().census());
    ComparisonBlocks comparison = new ComparisonBlocks(diff, "Before", "After", medium);
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Block.Title(title, Units.count(diff.rows().size(), "difference")));
    blocks.add(comparison.outcome(causes()));
    blocks.addAll(comparison.details());
    return new Page(title, blocks);
  }

  private String causes() {
    if (diff.bytesFromEntities() == 0) {
      return diff.bytesChange() == 0 ? "" : "All of that comes from packing.";
    }
    return "The number of entities accounts for %s, and packing for %s."
        .formatted(
            Formats.signed(diff.bytesFromEntities(), Units::bytes),
            Formats.signed(diff.bytesFromPacking(), Units::bytes));
  }

  private static String nameOf(Census census) {
    return census.name() + (census.frame() == 0 ? "" : " at frame " + Units.count(census.frame()));
  }

  @Override
  Json json() {
    return Json.document()
        .object("before", WorldData.TOTALS.json(diff.before().census().totals()))
        .object("after", WorldData.TOTALS.json(diff.after().census().totals()))
        .put("bytesChange", diff.bytesChange())
        .put("bytesFromEntities", diff.bytesFromEntities())
        .put("bytesFromPacking", diff.bytesFromPacking())
        .array("archetypes", diff.rows(), DiffReport::row)
        .array(
            "findings",
            diff.findings(),
            it -> WorldData.finding(it.finding()).put("status", it.status().label()));
  }

  private static Json row(DiffRow row) {
    return ROW.json(row)
        .put("beforeIds", WorldData.ids(row.beforeArchetypes()))
        .put("afterIds", WorldData.ids(row.afterArchetypes()))
        .object("before", WorldData.TOTALS.json(row.before()))
        .object("after", WorldData.TOTALS.json(row.after()));
  }

  @Override
  void csv(PrintWriter out) {
    new Columns<DiffRow>()
        .addAll(key -> key, row -> row, ROW)
        .addAll(key -> key + "Before", DiffRow::before, WorldData.TOTALS)
        .addAll(key -> key + "After", DiffRow::after, WorldData.TOTALS)
        .writeCsv(diff.rows(), out);
  }
}
