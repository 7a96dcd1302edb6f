package dev.chunkscope.analysis.ledger;

import dev.chunkscope.census.Census;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.LongStream;

/**
 * A world's ledger over its frames. Only a census has the causes, so between two of them each cause
 * is a straight line. It is safe for any thread, and keeps no census alive.
 */
public final class LedgerHistory {
  private final Map<Census, Ledger> ledgers = Collections.synchronizedMap(new WeakHashMap<>());

  /**
   * The ledger at each of some frames. It is empty before the first census, and flat after the
   * last.
   */
  public List<Ledger> at(LongStream frames, List<Census> censuses) {
    NavigableMap<Long, Census> byFrame = new TreeMap<>();
    censuses.forEach(census -> byFrame.put(census.frame(), census));
    return frames.mapToObj(frame -> at(frame, byFrame)).toList();
  }

  private Ledger at(long frame, NavigableMap<Long, Census> censuses) {
    Map.Entry<Long, Census> from = censuses.floorEntry(frame);
    if (from == null) {
      return Ledger.EMPTY;
    }
    Map.Entry<Long, Census> to = Objects.requireNonNullElse(censuses.ceilingEntry(frame), from);
    double share =
        (double) (frame - from.getKey()) / (double) Math.max(1, to.getKey() - from.getKey());
    Ledger start = ledgerOf(from.getValue());
    Ledger growth = ledgerOf(to.getValue()).minus(start);
    return Ledger.of(
        cause -> start.bytes(cause) + Math.round((double) growth.bytes(cause) * share));
  }

  private Ledger ledgerOf(Census census) {
    return ledgers.computeIfAbsent(census, _ -> WorldLedger.of(census).world());
  }
}
