package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.ChangeText;
import dev.chunkscope.census.ArchetypeInfo;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * One cause of waste, and what to do about it.
 *
 * @param subjects the types that it blames, the worst first
 * @param summary the whole finding in a sentence or two
 * @param evidence the figures that show it
 * @param cause why it happens
 * @param fix what to change
 * @param options other remedies, among them those that lose data and so are never priced
 * @param price the fix as a what-if, unless no change expresses it or a figure is unknown
 * @param archetypes the archetypes concerned, the largest first
 */
public record Finding(
    RuleId rule,
    List<String> subjects,
    String summary,
    List<Evidence> evidence,
    String cause,
    String fix,
    List<String> options,
    Optional<Price> price,
    List<ArchetypeInfo> archetypes) {

  /** A figure with its label. */
  public record Evidence(String label, String value) {}

  /**
   * What a fix gains.
   *
   * @param changes the what-if that applies it
   * @param savesBytes exactly what those changes take off allocated plus heap bytes
   * @param gain the gain in a few words, in the measure that suits the rule: "saves 149.9 MiB"
   * @param setting changes to apply first to see that gain: for a baked prefab, its instances
   */
  public record Price(
      List<Change> changes, long savesBytes, String gain, List<Change> setting, ChangeText text) {
    /** The changes that show the gain: the setting, then the fix. */
    public List<Change> trial() {
      return Stream.concat(setting.stream(), changes.stream()).toList();
    }
  }

  /** The chunks of the archetypes concerned. */
  public long chunks() {
    return archetypes.stream().mapToLong(ArchetypeInfo::chunks).sum();
  }

  /** Whether a finding, perhaps of another census, is about the same thing. */
  public boolean hasSameCauseAs(Finding other) {
    return isAbout(other.rule, other.subjects);
  }

  /** Whether it is of this rule, and blames any of these types or, like holes, none at all. */
  public boolean isAbout(RuleId someRule, List<String> types) {
    return rule == someRule && (subjects.equals(types) || !Collections.disjoint(subjects, types));
  }

  /** The finding as plain text, for the clipboard. */
  public String text() {
    StringJoiner lines = new StringJoiner("\n");
    lines.add("[" + rule.id() + "] " + summary);
    evidence.forEach(figure -> lines.add("  " + figure.label + ": " + figure.value));
    lines.add("Cause: " + cause).add("Fix: " + fix);
    price.ifPresent(
        it -> lines.add("What if: " + it.text.commandLine(it.changes) + " (" + it.gain + ")"));
    options.forEach(option -> lines.add("Or: " + option));
    return lines.toString();
  }
}
