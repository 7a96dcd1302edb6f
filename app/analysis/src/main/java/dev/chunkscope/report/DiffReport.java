package dev.chunkscope.report;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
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
    blocks.add(comparison.outcome(""));
    blocks.addAll(comparison.details());
    return new Page(title, blocks);
  }

  private static String nameOf(Census census) {
    return census.name() + (census.frame() == 0 ? "" : " at frame " + Units.count(census.frame()));
  }

  @Override
  Json json() {
    return addTo(Json.document());
  }

  Json addTo(Json json) {
    return json.object("before", WorldData.totals(diff.before()))
        .object("after", WorldData.totals(diff.after()))
        .put("bytesChange", diff.bytesChange())
        .put("bytesFromEntities", diff.bytesFromEntities())
        .put("bytesFromPacking", diff.bytesFromPacking())
        .put("totalBytesChange", diff.causes().total())
        .object("causesChange", WorldData.causes(diff.causes()))
        .array("archetypes", diff.rows(), this::row)
        .array(
            "findings",
            diff.findings(),
            it ->
                new FindingData(diff.diagnosisOf(it))
                    .json(it.finding())
                    .put("status", it.status().label()));
  }

  private Json row(DiffRow row) {
    return ROW.json(row)
        .put("beforeIds", WorldData.ids(row.beforeArchetypes()))
        .put("afterIds", WorldData.ids(row.afterArchetypes()))
        .put("system", row.system())
        .object("causesChange", WorldData.causes(row.causes()))
        .object(
            "before",
            WorldData.totals(row.before(), diff.before().ledger().of(row.beforeArchetypes())))
        .object(
            "after",
            WorldData.totals(row.after(), diff.after().ledger().of(row.afterArchetypes())));
  }

  @Override
  void csv(PrintWriter out) {
    csvColumns().writeCsv(diff.rows(), out);
  }

  static Columns<DiffRow> csvColumns() {
    return new Columns<DiffRow>()
        .addAll(key -> key, row -> row, ROW)
        .addAll(key -> key + "Before", DiffRow::before, WorldData.TOTALS)
        .addAll(key -> key + "After", DiffRow::after, WorldData.TOTALS)
        .addAll(key -> key + "Change", row -> row, new Columns<DiffRow>().causes(DiffRow::causes));
  }
}
