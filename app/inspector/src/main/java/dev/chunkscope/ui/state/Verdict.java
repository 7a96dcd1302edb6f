package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.census.ArchetypeInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is the matter with an archetype, in a word or two.
 *
 * @param tone the style of its badge
 * @param finding the finding that says so; a prefab is called one with or without
 */
public record Verdict(String word, String tone, Optional<Place> finding) {
  private static final Verdict PREFAB =
      new Verdict(RuleId.PREFAB_OVERHEAD.verdict(), "plain", Optional.empty());

  /** The verdicts on an archetype, in the order of the findings, and each word once. */
  static List<Verdict> on(ArchetypeInfo archetype, Diagnosis diagnosis) {
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    for (Finding finding : diagnosis.findingsOf(archetype)) {
      String word = finding.rule().verdict();
      // The top finding's archetypes stand out from the rest.
      boolean top = finding.equals(diagnosis.findings().getFirst());
      verdicts.putIfAbsent(
          word, new Verdict(word, top ? "bad" : "warn", Optional.of(Place.Finding.of(finding))));
    }
    if (archetype.isPrefab()) {
      verdicts.putIfAbsent(PREFAB.word, PREFAB);
    }
    return List.copyOf(verdicts.values());
  }
}
