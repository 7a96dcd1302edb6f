package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The same entities in two worlds: usually one archetype on each side, but several where a fix
 * merged or split them, and none on one side where they came or went.
 *
 * @param typeChanges how the types differ, such as "Tint: shared → data"
 * @param causes the change of each cause
 * @param system the system that made most of the new chunks, where that is known
 * @param bytesFromEntities the change in bytes that the new number of entities would have caused,
 *     packed as before
 */
public record DiffRow(
    String name,
    Kind kind,
    List<ArchetypeInfo> beforeArchetypes,
    List<ArchetypeInfo> afterArchetypes,
    Totals before,
    Totals after,
    List<String> typeChanges,
    Ledger causes,
    Optional<String> system,
    long bytesFromEntities) {

  /** How the two sides relate. */
  public enum Kind {
    UNCHANGED,
    CHANGED,
    MERGED,
    SPLIT,
    ADDED,
    REMOVED;

    /** The kind as reports spell it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The growth of its total; negative for a saving. */
  public long bytesChange() {
    return causes.total();
  }

  /** The part of {@link #bytesChange()} that the number of entities does not explain. */
  public long bytesFromPacking() {
    return bytesChange() - bytesFromEntities;
  }

  /** Whether the row takes more bytes, or as many for fewer entities. */
  public boolean isWorse() {
    return bytesChange() > 0 || (bytesChange() == 0 && bytesFromPacking() > 0);
  }

  /** Why the bytes differ, by cause. Empty if no cause does. */
  public String reason() {
    return Explanation.of(causes, List.of(this));
  }
}
