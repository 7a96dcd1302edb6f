package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.analysis.diff.DiffRow;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.Census;
import dev.chunkscope.text.Units;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a world's growth over the baseline's world of the same name. */
final class GrowthLimit {
  private final Audit audit;
  private final List<Census> baseline;
  private final boolean anyName;

  /** With one world on each side, their names need not be the same. */
  GrowthLimit(Audit audit, List<Census> baseline, boolean anyName) {
    this.audit = audit;
    this.baseline = baseline;
    this.anyName = anyName;
  }

  void check(Limit.MaxGrowthPercent limit) {
    Diagnosis base = Diagnosis.of(namesake(limit));
    long before = base.ledger().world().total();
    Ledger growth = audit.diagnosis.ledger().world().minus(base.ledger().world());
    if (Audit.exceeds(growth.total(), before, limit.percent())) {
      Cause cause = Collections.max(Cause.ALL, Comparator.comparingLong(growth::bytes));
      audit.breach(
          limit,
          "The world grew by %s from %s%s, over the limit of %s. %s"
              .formatted(
                  Units.bytes(growth.total()),
                  Units.bytes(before),
                  before == 0 ? "" : " (" + Audit.percent((double) growth.total() / before) + ")",
                  Audit.percent(limit.percent() / 100),
                  cause == Cause.BLOBS || cause == Cause.NATIVE_LISTS
                      ? "%s grew most, by %s."
                          .formatted(cause.label(), Units.bytes(growth.bytes(cause)))
                      : worstRow(base)));
    }
  }

  private String worstRow(Diagnosis base) {
    DiffRow worst =
        Collections.max(
            Diff.of(base, audit.diagnosis).allRows(),
            Comparator.comparingLong(DiffRow::bytesChange));
    return "%s grew most, by %s: %s."
        .formatted(
            worst.name(),
            Units.bytes(worst.bytesChange()),
            Stream.concat(Stream.of(worst.reason()), worst.typeChanges().stream())
                .collect(Collectors.joining("; ")));
  }

  private Census namesake(Limit limit) {
    if (baseline.isEmpty()) {
      throw Audit.error(
          limit,
          "maxGrowthPercent needs a world to compare with. Give --baseline SOURCE, or in a test, call since.");
    }
    String name = audit.world.name();
    return baseline.stream()
        .filter(world -> anyName || world.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Audit.error(
                    limit,
                    "the baseline has no world \"%s\" to measure from. Pick another with --world."
                        .formatted(name)));
  }
}
