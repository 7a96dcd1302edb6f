package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Collects the parts of a finding. */
final class FindingBuilder {
  private final RuleId rule;
  private final List<String> subjects;
  private final List<ArchetypeInfo> archetypes;
  private final List<Finding.Evidence> evidence = new ArrayList<>();
  private final List<String> options = new ArrayList<>();
  private Optional<Finding.Price> price = Optional.empty();
  private String cause = "";
  private String fix = "";

  FindingBuilder(RuleId rule, List<String> subjects, Collection<ArchetypeInfo> archetypes) {
    this.rule = rule;
    this.subjects = List.copyOf(subjects);
    this.archetypes =
        archetypes.stream().sorted(Comparator.comparingInt(it -> -it.chunks())).toList();
  }

  FindingBuilder evidence(String label, String value) {
    evidence.add(new Finding.Evidence(label, value));
    return this;
  }

  FindingBuilder evidence(String label, long count) {
    return evidence(label, Units.count(count));
  }

  FindingBuilder cause(String why) {
    cause = why;
    return this;
  }

  FindingBuilder fix(String what) {
    fix = what;
    return this;
  }

  FindingBuilder option(String remedy) {
    options.add(remedy);
    return this;
  }

  /** Prices the fix in bytes, and says how much of that compacting alone would give. */
  FindingBuilder price(Prediction fixed) {
    if (fixed.compactionBytes() > 0 && rule != RuleId.HOLES) {
      evidence("Of the saving, only compaction", Units.bytes(fixed.compactionBytes()));
    }
    return price(fixed, Wording.gain(fixed.savesBytes()));
  }

  FindingBuilder price(Prediction fixed, String gain) {
    price =
        Optional.of(
            new Finding.Price(fixed.changes(), fixed.savesBytes(), gain, List.of(), fixed.text()));
    return this;
  }

  Finding summary(String summary) {
    return new Finding(
        rule,
        subjects,
        summary,
        List.copyOf(evidence),
        cause,
        fix,
        List.copyOf(options),
        price,
        archetypes);
  }
}
