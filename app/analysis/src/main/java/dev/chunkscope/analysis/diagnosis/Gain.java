package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.text.Units;

/** What a fix is for, in the measure that suits it, before and after. */
public record Gain(Unit unit, long before, long after) {
  /** The gain in a few words: "saves 149.9 MiB", "walks 16 chunks, not 223". */
  public String text() {
    String not = ", not " + Units.count(before);
    return switch (unit) {
      case BYTES -> Phrases.saving(before - after);
      case CHUNKS_WALKED -> "walks " + Units.count(after, "chunk") + not;
      case ARCHETYPES -> "leaves " + Units.count(after, "archetype") + not;
      case SPILLED_BUFFERS -> "ends " + Units.count(before - after, "spill");
      case MOVES_A_FRAME -> "ends " + Units.count(before - after, "move") + " a frame";
      case ALLOCATIONS_A_FRAME -> "ends " + Units.count(before - after, "allocation") + " a frame";
      default -> "leaves " + Units.count(after) + " " + unit.key() + not;
    };
  }
}
