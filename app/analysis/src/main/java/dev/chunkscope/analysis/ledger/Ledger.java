package dev.chunkscope.analysis.ledger;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Bytes by cause. In the difference of two ledgers, a cause that shrank is negative. */
public final class Ledger {
  public static final Ledger EMPTY = of(_ -> 0);

  /** A cause with less than this share is too small to see in a bar. */
  private static final double MIN_VISIBLE_SHARE = 0.005;

  private final long[] bytes;

  /** Takes the array over. It is indexed by {@link Cause#ordinal}. */
  Ledger(long[] bytes) {
    this.bytes = bytes;
  }

  /** A ledger with these bytes for each cause. */
  public static Ledger of(ToLongFunction<Cause> bytesOf) {
    long[] bytes = new long[Cause.ALL.size()];
    Arrays.setAll(bytes, index -> bytesOf.applyAsLong(Cause.ALL.get(index)));
    return new Ledger(bytes);
  }

  public long bytes(Cause cause) {
    return bytes[cause.ordinal()];
  }

  public long bytes(Cause.Group group) {
    long sum = 0;
    for (Cause cause : Cause.ALL) {
      sum += cause.group() == group ? bytes(cause) : 0;
    }
    return sum;
  }

  /** All causes together. */
  public long total() {
    long sum = 0;
    for (long part : bytes) {
      sum += part;
    }
    return sum;
  }

  /** A cause's part of the total, from 0 to 1; 0 in an empty ledger. */
  public double share(Cause cause) {
    return bytes(cause) == 0 ? 0 : (double) bytes(cause) / total();
  }

  /** The part of the total whose cause is known, from 0 to 1; 1 in an empty ledger. */
  public double knownShare() {
    return 1 - share(Cause.UNKNOWN);
  }

  /** The cause with the most bytes, gained or lost; the first of equals. */
  public Cause largest() {
    return bySize().stream().findFirst().orElse(Cause.DATA);
  }

  /** The causes that have any bytes, the most gained or lost first. */
  public List<Cause> bySize() {
    return Cause.ALL.stream()
        .filter(cause -> bytes(cause) != 0)
        .sorted(Comparator.comparingLong(cause -> -Math.abs(bytes(cause))))
        .toList();
  }

  /** The causes that are large enough to list, in the order in which causes are shown. */
  public List<Cause> visible() {
    double least = (double) Arrays.stream(bytes).map(Math::abs).sum() * MIN_VISIBLE_SHARE;
    return Cause.ALL.stream()
        .filter(cause -> bytes(cause) != 0 && (double) Math.abs(bytes(cause)) >= least)
        .toList();
  }

  public Ledger plus(Ledger other) {
    return of(cause -> bytes(cause) + other.bytes(cause));
  }

  public Ledger minus(Ledger other) {
    return of(cause -> bytes(cause) - other.bytes(cause));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ledger ledger && Arrays.equals(bytes, ledger.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "Ledger[", "]");
    for (Cause cause : Cause.ALL) {
      if (bytes(cause) != 0) {
        text.add(cause.key() + "=" + bytes(cause));
      }
    }
    return text.toString();
  }
}
