package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the rules make of one census. */
public final class Diagnosis {
  private static final Comparator<Finding> RANK =
      Comparator.comparing((Finding it) -> it.rule() != RuleId.MUTATED_SHARED_VALUE)
          .thenComparing(it -> it.fix().remedy().isEmpty())
          .thenComparingLong(it -> -it.ownSavesBytes())
          // Churn can have the very fix of a finding about memory, to which the bytes belong.
          .thenComparing(it -> it.rule() == RuleId.CHURN && it.ownSavesBytes() > 0)
          .thenComparingLong(it -> -it.chunks());

  /**
   * A rule that could not judge all of the world.
   *
   * @param reason a clause, such as "sizes are unknown in 3 of 9 archetypes"
   * @param partly whether it judged the rest
   */
  public record Skipped(RuleId rule, String reason, boolean partly) {}

  private final Census census;
  private final ArchetypeNames names;
  private final WorldLedger ledger;
  private final List<Finding> findings;
  private final List<Skipped> skipped = new ArrayList<>();
  private final boolean sized;
  private final Map<String, List<Finding>> byArchetype = new HashMap<>();

  private Diagnosis(Census census, ArchetypeNames names) {
    this.census = census;
    this.names = names;
    ledger = WorldLedger.of(census);
    RuleContext context = new RuleContext(census, names);
    for (RuleId id : RuleId.values()) {
      id.rule()
          .lacks(context)
          .ifPresent(gap -> skipped.add(new Skipped(id, gap.reason(), gap.partial())));
      context.found.addAll(id.rule().examine(context));
    }
    if (census.baked()) {
      context.found.addAll(BakedPrefabs.examine(context));
    }
    sized = context.unknownSizes().isEmpty();
    findings = context.found.stream().sorted(RANK).toList();
    for (Finding finding : findings) {
      for (ArchetypeInfo archetype : finding.atFault()) {
        byArchetype.computeIfAbsent(archetype.id(), _ -> new ArrayList<>(1)).add(finding);
      }
    }
  }

  /** Runs every rule. */
  public static Diagnosis of(Census census) {
    return of(census, ArchetypeNames.of(census));
  }

  /** Runs every rule on a census that has been named already. */
  public static Diagnosis of(Census census, ArchetypeNames names) {
    return new Diagnosis(census, names);
  }

  public Census census() {
    return census;
  }

  /** The names that the findings use. */
  public ArchetypeNames names() {
    return names;
  }

  /** The census's bytes by cause. */
  public WorldLedger ledger() {
    return ledger;
  }

  /**
   * Mutated values first, then by what the fix saves, then by chunks. Those with no fix are last.
   */
  public List<Finding> findings() {
    return findings;
  }

  /** The rules that lacked a figure, for all of the world or part of it. */
  public List<Skipped> skipped() {
    return Collections.unmodifiableList(skipped);
  }

  /** Why a rule could not judge all of the world, if it could not. */
  public Optional<String> whySkipped(RuleId rule) {
    return skipped.stream().filter(it -> it.rule == rule).map(Skipped::reason).findFirst();
  }

  /** Whether every archetype's layout is known. Without that, no finding is not good news. */
  public boolean knowsEverySize() {
    return sized;
  }

  /** What the rules did not look at, as sentences. */
  public List<String> notLookedAt() {
    return BlindSpots.of(this);
  }

  /** The findings in which an archetype is at fault, in rank order. */
  public List<Finding> findingsOf(ArchetypeInfo archetype) {
    return Collections.unmodifiableList(byArchetype.getOrDefault(archetype.id(), List.of()));
  }

  /** The rule of an archetype's highest finding; show its {@link RuleId#verdict()}. */
  public Optional<RuleId> verdictOf(ArchetypeInfo archetype) {
    return findingsOf(archetype).stream().findFirst().map(Finding::rule);
  }
}
