package dev.chunkscope.ui.controls;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Cause;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.text.Units;
import java.util.List;

/** How a cause looks and reads, wherever the window shows it. */
public final class Causes {
  private Causes() {}

  /** A ledger as the parts of a bar. What can be fixed is striped. */
  public static List<StackedBar.Part> parts(Ledger ledger) {
    return Cause.ALL.stream()
        .filter(cause -> ledger.bytes(cause) > 0)
        .map(
            cause ->
                new StackedBar.Part(
                    cause.label() + " " + Formats.percent(ledger.share(cause)),
                    ledger.bytes(cause),
                    Ink.of(cause),
                    cause.group() == Cause.Group.FIXABLE,
                    describe(ledger, cause)))
        .toList();
  }

  /** The causes of a ledger that are large enough to see, for a legend. */
  public static List<Legend.Entry> legend(Ledger ledger) {
    return ledger.visible().stream()
        .map(cause -> new Legend.Entry(Ink.of(cause), cause.label(), describe(ledger, cause)))
        .toList();
  }

  /** Its size, its share and its definition. */
  public static String describe(Ledger ledger, Cause cause) {
    return "%s: %s (%s)\n%s"
        .formatted(
            cause.label(),
            Units.bytes(ledger.bytes(cause)),
            Formats.percent(ledger.share(cause)),
            cause.definition());
  }
}
