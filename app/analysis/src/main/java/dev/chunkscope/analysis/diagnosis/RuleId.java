package dev.chunkscope.analysis.diagnosis;

import java.util.Locale;

/**
 * The rules, under the names that reports, JSON and budgets use. They run in this order, and a
 * later one leaves alone what the fix of an earlier one would cure.
 */
@SuppressWarnings("ImmutableEnumChecker") // Rules have no state.
public enum RuleId {
  MUTATED_SHARED_VALUE("mutated value", new MutatedSharedValue()),
  LEAK("leaking", new Leak()),
  TOO_MANY_ARCHETYPES("tag variant", new TooManyArchetypes()),
  EMPTY_ARCHETYPES("empty", new EmptyArchetypes()),
  SHARED_FRAGMENTATION("fragmented", new SharedFragmentation()),
  REPEATED_DATA("repeated data", new RepeatedData()),
  BUFFER_CHURN("buffer churn", new BufferChurn()),
  SPARE_CAPACITY("spare capacity", new SpareCapacity()),
  BUFFER_OVERSIZED("oversized buffer", new BufferOversized()),
  BUFFER_SPILL("spilling", new BufferSpill()),
  LARGE_ENTITIES("large entities", new LargeEntities()),
  PREFAB_OVERHEAD("prefab", new PrefabOverhead()),
  HOLES("holes", new Holes()),
  CHURN("churning", new Churn());

  private final String verdict;
  private final Rule rule;

  RuleId(String verdict, Rule rule) {
    this.verdict = verdict;
    this.rule = rule;
  }

  /** The rule's name, such as {@code shared-fragmentation}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** What the rule says of an archetype, in a word or two. */
  public String verdict() {
    return verdict;
  }

  Rule rule() {
    return rule;
  }
}
