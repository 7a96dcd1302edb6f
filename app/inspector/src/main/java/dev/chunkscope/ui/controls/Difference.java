package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.diff.Explanation;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.analysis.treemap.Treemap;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that the difference pane shows: the part of a diff that a filter leaves, added up. Make it in
 * the background.
 *
 * @param filter the text of the filter; empty for the whole world
 */
public record Difference(
    Diff diff,
    String filter,
    List<DiffRow> rows,
    Side before,
    Side after,
    String explanation,
    List<Diff.FindingChange> findings) {

  /** One of the two worlds. */
  public record Side(Totals totals, Ledger ledger, List<Tile> tiles) {
    private static Side of(Diagnosis world, Stream<ArchetypeInfo> picked, boolean whole) {
      List<ArchetypeInfo> archetypes = picked.toList();
      Ledger outside = whole ? world.ledger().outside() : Ledger.EMPTY;
      return new Side(
          Totals.of(archetypes),
          world.ledger().of(archetypes).plus(outside),
          Treemap.of(world.ledger(), world.names(), archetypes, outside));
    }
  }

  /** Keeps the rows in which the filter picks an archetype on either side. */
  public static Difference of(Diff diff, Filter filter, boolean withUnchanged) {
    List<DiffRow> matching =
        diff.allRows().stream()
            .filter(
                row ->
                    picksAny(filter, row.beforeArchetypes(), diff.before())
                        || picksAny(filter, row.afterArchetypes(), diff.after()))
            .toList();
    boolean whole = filter.text().isEmpty();
    Side before =
        Side.of(
            diff.before(),
            matching.stream().flatMap(row -> row.beforeArchetypes().stream()),
            whole);
    Side after =
        Side.of(
            diff.after(), matching.stream().flatMap(row -> row.afterArchetypes().stream()), whole);
    return new Difference(
        diff,
        filter.text(),
        matching.stream()
            .filter(row -> withUnchanged || row.kind() != DiffRow.Kind.UNCHANGED)
            .toList(),
        before,
        after,
        Explanation.of(after.ledger.minus(before.ledger), matching),
        diff.findings());
  }

  /** The growth of the total. */
  public long bytesChange() {
    return after.ledger.total() - before.ledger.total();
  }

  /** Such as "149.9 MiB less (−96%)". */
  public String headline() {
    long change = bytesChange();
    double share = (double) Math.abs(change) / (double) Math.max(1, before.ledger.total());
    String percent =
        share >= 10 ? "" : " (" + (change < 0 ? "−" : "+") + Formats.percent(share) + ")";
    return (change == 0
            ? "The same memory"
            : Units.bytes(Math.abs(change)) + (change < 0 ? " less" : " more") + percent)
        + (filter.isEmpty() ? "" : " in what the filter matches");
  }

  private static boolean picksAny(Filter filter, List<ArchetypeInfo> archetypes, Diagnosis of) {
    return archetypes.stream().anyMatch(archetype -> filter.matches(archetype, of.names()));
  }
}
