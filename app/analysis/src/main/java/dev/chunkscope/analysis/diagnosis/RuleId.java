package dev.chunkscope.analysis.diagnosis;

import java.util.Locale;

/** The rules, under the names that reports, JSON and budgets use. */
public enum RuleId {
  MUTATED_SHARED_VALUE("mutated value"),
  TOO_MANY_ARCHETYPES("one of too many"),
  SHARED_FRAGMENTATION("fragmented"),
  BUFFER_SPILL("spilling"),
  BUFFER_OVERSIZED("oversized buffer"),
  LARGE_ENTITIES("large entities"),
  PREFAB_OVERHEAD("prefab"),
  HOLES("holes"),
  CHURN("churning");

  private final String verdict;

  RuleId(String verdict) {
    this.verdict = verdict;
  }

  /** The rule's name, such as {@code shared-fragmentation}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** What the rule says of an archetype, in a word or three. */
  public String verdict() {
    return verdict;
  }
}
