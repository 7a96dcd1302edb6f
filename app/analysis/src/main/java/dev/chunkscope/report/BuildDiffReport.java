package dev.chunkscope.report;

import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.diff.WorldPair;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.report.page.Block;
import dev.chunkscope.report.page.Page;
import dev.chunkscope.report.page.Table;
import dev.chunkscope.text.Units;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** What got better and worse between two sources with several worlds, such as two builds. */
public final class BuildDiffReport extends Report {
  private final List<WorldPair> pairs;
  private final BuildBlocks before;
  private final BuildBlocks after;

  public BuildDiffReport(List<WorldPair> pairs) {
    this.pairs = List.copyOf(pairs);
    before =
        new BuildBlocks(pairs.stream().map(pair -> Selection.of(pair.diff().before())).toList());
    after = new BuildBlocks(pairs.stream().map(pair -> Selection.of(pair.diff().after())).toList());
  }

  @Override
  Page page(Medium medium) {
    String title =
        "All " + BuildBlocks.count(pairs.size(), pairs.getFirst().diff().after().census().baked());
    long change = after.ledger().total() - before.ledger().total();
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Title(
            title,
            "%s → %s%s"
                .formatted(
                    Units.bytes(before.ledger().total()),
                    Units.bytes(after.ledger().total()),
                    change == 0 ? "" : ", " + Formats.signed(change, Units::bytes))));
    blocks.add(
        new Table.Of<>(pairs, medium.rows())
            .words("Name", WorldPair::name)
            .words("Status", pair -> pair.status().label())
            .numbers("Before", pair -> Units.bytes(pair.diff().before().ledger().world().total()))
            .numbers("After", pair -> Units.bytes(pair.diff().after().ledger().world().total()))
            .numbers(
                "Change",
                pair ->
                    pair.diff().causes().total() == 0
                        ? ""
                        : Formats.signed(pair.diff().causes().total(), Units::bytes))
            .build());
    blocks.addAll(new LedgerBlocks(medium).of("Before", before.ledger(), "After", after.ledger()));
    pairs.stream()
        .filter(pair -> pair.status() == WorldPair.Status.CHANGED)
        .forEach(pair -> blocks.addAll(new DiffReport(pair.diff()).page(medium).blocks()));
    return new Page(title, blocks);
  }

  @Override
  Json json() {
    Ledger change = after.ledger().minus(before.ledger());
    return Json.document()
        .object("before", WorldData.totals(before.totals(), before.ledger()))
        .object("after", WorldData.totals(after.totals(), after.ledger()))
        .put("bytesChange", sum(Diff::bytesChange))
        .put("bytesFromEntities", sum(Diff::bytesFromEntities))
        .put("bytesFromPacking", sum(Diff::bytesFromPacking))
        .put("totalBytesChange", change.total())
        .object("causesChange", WorldData.causes(change))
        .array(
            "worlds",
            pairs,
            pair ->
                new DiffReport(pair.diff())
                    .addTo(
                        new Json().put("name", pair.name()).put("status", pair.status().label())));
  }

  private long sum(ToLongFunction<Diff> figure) {
    return pairs.stream().map(WorldPair::diff).mapToLong(figure).sum();
  }

  @Override
  void csv(PrintWriter out) {
    record Row(String world, DiffRow row) {}
    new Columns<Row>()
        .add("world", Row::world)
        .addAll(key -> key, Row::row, DiffReport.csvColumns())
        .writeCsv(
            pairs.stream()
                .flatMap(pair -> pair.diff().rows().stream().map(row -> new Row(pair.name(), row)))
                .toList(),
            out);
  }
}
