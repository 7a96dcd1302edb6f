package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.ledger.Cause;

/** One line of a budget. */
public sealed interface Limit {
  /** Where it was set, such as {@code budget.yaml:3}. */
  String place();

  /** Its key in a budget file, which is its name here with a small first letter. */
  default String key() {
    String name = getClass().getSimpleName();
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  record MaxTotal(String place, long bytes) implements Limit {}

  record MaxAllocated(String place, long bytes) implements Limit {}

  record MaxChunks(String place, long chunks) implements Limit {}

  record MaxEntities(String place, long entities) implements Limit {}

  record MaxCauses(String place, Cause cause, long bytes) implements Limit {}

  record MinCapacity(String place, int capacity) implements Limit {}

  record MaxSharedValues(String place, String type, long values) implements Limit {}

  record MaxSpillPercent(String place, String type, double percent) implements Limit {}

  record MaxGrowthPercent(String place, double percent) implements Limit {}

  record Forbid(String place, RuleId rule) implements Limit {}
}
