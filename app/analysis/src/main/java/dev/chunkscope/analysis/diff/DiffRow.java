package dev.chunkscope.analysis.diff;

import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * The same entities in two worlds: usually one archetype on each side, but several where a fix
 * merged or split them, and none on one side where they came or went.
 *
 * @param typeChanges how the types differ, such as "Tint: shared → data"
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

  /** The growth of allocated plus heap bytes; negative for a saving. */
  public long bytesChange() {
    return Prediction.footprint(after) - Prediction.footprint(before);
  }

  /** The part of {@link #bytesChange()} that the number of entities does not explain. */
  public long bytesFromPacking() {
    return bytesChange() - bytesFromEntities;
  }

  /** Whether the row takes more bytes, or as many for fewer entities. */
  public boolean isWorse() {
    return bytesChange() > 0 || (bytesChange() == 0 && bytesFromPacking() > 0);
  }

  /**
   * Why the bytes differ, in a few words: "fewer entities, better packing". Empty if they do not.
   */
  public String reason() {
    if (bytesChange() != 0
        && bytesFromEntities == 0
        && before.allocatedBytes() == after.allocatedBytes()) {
      return bytesChange() < 0 ? "less on the heap" : "more on the heap";
    }
    StringJoiner reasons = new StringJoiner(", ");
    if (bytesFromEntities != 0) {
      reasons.add(bytesFromEntities < 0 ? "fewer entities" : "more entities");
    }
    if (bytesFromPacking() != 0) {
      reasons.add(bytesFromPacking() < 0 ? "better packing" : "worse packing");
    }
    return reasons.toString();
  }
}
