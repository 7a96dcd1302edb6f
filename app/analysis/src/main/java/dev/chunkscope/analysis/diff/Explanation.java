package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Says a difference by its causes: "+32.0 MiB split by shared values, by ImpactSystem". */
public final class Explanation {
  private static final int MAX_CAUSES = 3;

  /** A cause is named if it changed by at least this share of the one that changed most. */
  private static final double MIN_SHARE = 0.1;

  private Explanation() {}

  /** The main causes of a change, largest first. Empty if no cause changed. */
  public static String of(Ledger change) {
    return of(change, List.of());
  }

  /** The same, with the system that made the chunks of each cause that grew in these rows. */
  public static String of(Ledger change, List<DiffRow> rows) {
    double least = (double) Math.abs(change.bytes(change.largest())) * MIN_SHARE;
    return change.bySize().stream()
        .filter(cause -> (double) Math.abs(change.bytes(cause)) >= least)
        .limit(MAX_CAUSES)
        .map(cause -> clause(cause, change.bytes(cause), rows))
        .collect(Collectors.joining("; "));
  }

  private static String clause(Cause cause, long bytes, List<DiffRow> rows) {
    String by =
        rows.stream()
            .max(Comparator.comparingLong(row -> row.causes().bytes(cause)))
            .filter(row -> isInChunks(cause) && bytes > 0 && 2 * row.causes().bytes(cause) > bytes)
            .flatMap(DiffRow::system)
            .map(system -> ", by " + system)
            .orElse("");
    return Formats.signed(bytes, Units::bytes) + " " + cause.label().toLowerCase(Locale.ROOT) + by;
  }

  private static boolean isInChunks(Cause cause) {
    return cause != Cause.SPILLED_DATA && cause != Cause.SPARE_CAPACITY;
  }
}
