package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One cause of waste, and what to do about it.
 *
 * @param subjects the types that it blames, the worst first
 * @param archetypes those that its numbers and its price are about: the ones at fault first
 * @param atFault those of them that show the fault, the largest first. A fix to a type also reaches
 *     the other archetypes that have it
 * @param summary the whole finding in a sentence or two
 * @param cause why it happens
 * @param systems the names of those to blame, the worst first, where activity is known
 * @param sites the lines of their code that were seen to make chunks of these archetypes
 * @param walkers the systems whose queries walk the archetypes at fault, the slowest first
 * @param fix the advice; it has no remedy where no change would help
 */
public record Finding(
    RuleId rule,
    List<TypeInfo> subjects,
    List<ArchetypeInfo> archetypes,
    List<ArchetypeInfo> atFault,
    String summary,
    List<Evidence> evidence,
    String cause,
    List<String> systems,
    List<String> sites,
    List<Walker> walkers,
    Advice fix,
    List<Advice> otherWays) {

  /**
   * A system that pays for a finding.
   *
   * @param medianNanos its time in a frame, for all its work, where systems were timed
   */
  public record Walker(String system, OptionalLong medianNanos) {}

  /** What the fix gains, if that is known. */
  public Optional<Price> price() {
    return fix.price();
  }

  /** What the fix takes off the world's total; 0 if that is not known. */
  public long ownSavesBytes() {
    return price().map(Price::ownSavesBytes).orElse(0L);
  }

  /** The chunks of the archetypes at fault. */
  public long chunks() {
    return atFault.stream().mapToLong(ArchetypeInfo::chunks).sum();
  }

  /** The full names of the subjects, by which they are found again in another census. */
  public List<String> subjectNames() {
    return subjects.stream().map(TypeInfo::name).toList();
  }

  /** Whether a finding, perhaps of another census, is about the same thing. */
  public boolean hasSameCauseAs(Finding other) {
    return isAbout(other.rule, other.subjectNames());
  }

  /** Whether it is of this rule, and blames any of these types or, like holes, none at all. */
  public boolean isAbout(RuleId someRule, List<String> fullNames) {
    List<String> blamed = subjectNames();
    return rule == someRule
        && (blamed.equals(fullNames) || !Collections.disjoint(blamed, fullNames));
  }
}
