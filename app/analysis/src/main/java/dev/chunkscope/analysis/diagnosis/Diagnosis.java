package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.whatif.Change;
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
  /** A later rule leaves alone what the fixes of an earlier one would cure. */
  private static final List<Rule> RULES =
      List.of(
          new MutatedSharedValue(),
          new TooManyArchetypes(),
          new SharedFragmentation(),
          new BufferSpill(),
          new BufferOversized(),
          new LargeEntities(),
          new PrefabOverhead(),
          new Holes(),
          new Churn());

  private static final Comparator<Finding> RANK =
      Comparator.comparing((Finding it) -> it.rule() != RuleId.MUTATED_SHARED_VALUE)
          .thenComparing(it -> it.price().isEmpty())
          .thenComparingLong(it -> -it.price().map(Finding.Price::savesBytes).orElse(0L))
          .thenComparingLong(it -> -it.chunks());

  /**
   * A rule that could not judge all of the world.
   *
   * @param reason a clause, such as "sizes are unknown in 3 of 9 archetypes"
   */
  public record Skipped(RuleId rule, String reason) {}

  private final Census census;
  private final ArchetypeNames names;
  private final WorldLedger ledger;
  private final List<Finding> findings;
  private final List<Skipped> skipped = new ArrayList<>();
  private final Map<String, List<Finding>> byArchetype = new HashMap<>();

  private Diagnosis(Census census, ArchetypeNames names) {
    this.census = census;
    this.names = names;
    ledger = WorldLedger.of(census);
    Examination world = new Examination(census, names);
    for (Rule rule : RULES) {
      rule.lacks(world).ifPresent(reason -> skipped.add(new Skipped(rule.id(), reason)));
      world.found.addAll(rule.examine(world));
    }
    if (census.baked()) {
      world.found.addAll(BakedPrefabs.examine(world));
    }
    findings = world.found.stream().sorted(RANK).toList();
    for (Finding finding : findings) {
      for (ArchetypeInfo archetype : finding.archetypes()) {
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

  /** The census's bytes, by cause. */
  public WorldLedger ledger() {
    return ledger;
  }

  /** The names that the findings use. */
  public ArchetypeNames names() {
    return names;
  }

  /** Mutated values first, then priced findings by saving, then the rest by chunks. */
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

  /** The findings that concern an archetype, in rank order. */
  public List<Finding> findingsOf(ArchetypeInfo archetype) {
    return Collections.unmodifiableList(byArchetype.getOrDefault(archetype.id(), List.of()));
  }

  /** The rule of an archetype's highest finding; show its {@link RuleId#verdict()}. */
  public Optional<RuleId> verdictOf(ArchetypeInfo archetype) {
    return findingsOf(archetype).stream().findFirst().map(Finding::rule);
  }

  /** The changes of all fixes that save bytes. Savings overlap, so their total is one what-if. */
  public List<Change> allFixes() {
    return findings.stream()
        .flatMap(finding -> finding.price().stream())
        .filter(price -> price.savesBytes() > 0)
        .flatMap(price -> price.changes().stream())
        .distinct()
        .toList();
  }
}
