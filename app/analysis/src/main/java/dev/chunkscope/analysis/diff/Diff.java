package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.Census;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What got better and worse between two worlds, or two frames of one. */
public final class Diff {
  /** What became of a finding. */
  public enum Status {
    NEW,
    REMAINING,
    FIXED,
    /** It is gone, but its rule lacked a figure in the second world. */
    UNCHECKED;

    /** The status as reports spell it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A finding with its status: as it is in the second world, if it is there. */
  public record FindingChange(Status status, Finding finding) {}

  private final Diagnosis before;
  private final Diagnosis after;
  private final List<DiffRow> allRows;

  /** Whether holes are gone only because a prediction packs what it touches anew. */
  private final boolean holesInPassing;

  private Diff(Diagnosis before, Diagnosis after, boolean holesInPassing) {
    this.holesInPassing = holesInPassing;
    this.before = before;
    this.after = after;
    Blame blame = new Blame(before.census(), after.census());
    allRows =
        Pairing.of(before.census(), after.census()).stream()
            .map(pair -> new RowWriter(pair, before, after).row(blame))
            .sorted(
                Comparator.comparingLong((DiffRow row) -> -Math.abs(row.bytesChange()))
                    .thenComparing(DiffRow::name))
            .toList();
  }

  /** Diagnoses and compares two censuses. */
  public static Diff of(Census before, Census after) {
    return of(Diagnosis.of(before), Diagnosis.of(after));
  }

  /** Compares two censuses that have been diagnosed already. */
  public static Diff of(Diagnosis before, Diagnosis after) {
    return new Diff(before, after, false);
  }

  /** Compares a world with its prediction. Holes that close in passing do not count as fixed. */
  public static Diff of(Diagnosis before, Diagnosis after, Prediction prediction) {
    return new Diff(before, after, prediction.ownSavesBytes() < prediction.savesBytes());
  }

  public Diagnosis before() {
    return before;
  }

  public Diagnosis after() {
    return after;
  }

  /** The rows that differ, the largest difference in bytes first. */
  public List<DiffRow> rows() {
    return allRows.stream().filter(row -> row.kind() != DiffRow.Kind.UNCHANGED).toList();
  }

  /** Every row, in the same order. Each archetype with entities is in exactly one. */
  public List<DiffRow> allRows() {
    return allRows;
  }

  /** The change of each cause, blobs and native lists included. */
  public Ledger causes() {
    return after.ledger().world().minus(before.ledger().world());
  }

  /** The growth of the archetypes' totals; negative for a saving. */
  public long bytesChange() {
    return allRows.stream().mapToLong(DiffRow::bytesChange).sum();
  }

  /** The part of {@link #bytesChange()} that comes from having more or fewer entities. */
  public long bytesFromEntities() {
    return allRows.stream().mapToLong(DiffRow::bytesFromEntities).sum();
  }

  /** The rest of {@link #bytesChange()}, which comes from how the entities are laid out. */
  public long bytesFromPacking() {
    return bytesChange() - bytesFromEntities();
  }

  /** The diagnosis that a finding is from. */
  public Diagnosis diagnosisOf(FindingChange change) {
    return after.findings().contains(change.finding) ? after : before;
  }

  /** Each system's time in both worlds; none unless both were timed. */
  public List<SystemChange> systems() {
    return SystemChange.of(before.census(), after.census());
  }

  /** The findings of both worlds, in the order of {@link Status} and then of rank. */
  public List<FindingChange> findings() {
    List<FindingChange> changes = new ArrayList<>();
    for (Finding finding : after.findings()) {
      boolean known = before.findings().stream().anyMatch(finding::hasSameCauseAs);
      changes.add(new FindingChange(known ? Status.REMAINING : Status.NEW, finding));
    }
    for (Finding finding : before.findings()) {
      if (after.findings().stream().noneMatch(finding::hasSameCauseAs)) {
        boolean checked =
            after.whySkipped(finding.rule()).isEmpty()
                && !(holesInPassing && finding.rule() == RuleId.HOLES);
        changes.add(new FindingChange(checked ? Status.FIXED : Status.UNCHECKED, finding));
      }
    }
    changes.sort(Comparator.comparing(FindingChange::status));
    return List.copyOf(changes);
  }
}
