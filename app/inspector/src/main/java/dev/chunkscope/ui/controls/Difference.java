package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;

/** The part of a diff that a filter leaves, added up. Make it in the background. */
public record Difference(
    Diff diff,
    List<DiffRow> rows,
    Totals before,
    Totals after,
    long bytesFromEntities,
    List<Diff.FindingChange> findings) {

  /** Keeps the rows in which the filter picks an archetype on either side. */
  public static Difference of(Diff diff, Filter filter, boolean withUnchanged) {
    List<DiffRow> matching =
        diff.allRows().stream()
            .filter(
                row ->
                    picksAny(filter, row.beforeArchetypes(), diff.before())
                        || picksAny(filter, row.afterArchetypes(), diff.after()))
            .toList();
    return new Difference(
        diff,
        matching.stream()
            .filter(row -> withUnchanged || row.kind() != DiffRow.Kind.UNCHANGED)
            .toList(),
        Totals.of(matching.stream().flatMap(row -> row.beforeArchetypes().stream()).toList()),
        Totals.of(matching.stream().flatMap(row -> row.afterArchetypes().stream()).toList()),
        matching.stream().mapToLong(DiffRow::bytesFromEntities).sum(),
        diff.findings());
  }

  /** The growth of allocated plus heap bytes. */
  public long bytesChange() {
    return Prediction.footprint(after) - Prediction.footprint(before);
  }

  /** Such as "149.9 MiB less (−96%)". */
  public String headline() {
    long change = bytesChange();
    long base = Prediction.footprint(before);
    if (change == 0) {
      return "The same memory";
    }
    double share = (double) Math.abs(change) / Math.max(1, base);
    return Units.bytes(Math.abs(change))
        + (change < 0 ? " less" : " more")
        + (share < 0.005 || share >= 10
            ? ""
            : " (" + (change < 0 ? "−" : "+") + Formats.percent(share) + ")");
  }

  /** How much of the change is the number of entities, and how much their packing. */
  public String attribution() {
    long packing = bytesChange() - bytesFromEntities;
    List<String> parts = new ArrayList<>();
    if (packing != 0) {
      parts.add(
          Formats.signed(packing, Units::bytes)
              + (packing < 0 ? " from better packing" : " from worse packing"));
    }
    if (bytesFromEntities != 0) {
      parts.add(
          Formats.signed(bytesFromEntities, Units::bytes)
              + (bytesFromEntities < 0 ? " from fewer entities" : " from more entities"));
    }
    return String.join(", ", parts);
  }

  private static boolean picksAny(Filter filter, List<ArchetypeInfo> archetypes, Diagnosis of) {
    return archetypes.stream().anyMatch(archetype -> filter.matches(archetype, of.names()));
  }
}
