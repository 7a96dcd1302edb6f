package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a diagnosis could not see, so that "nothing to fix" claims no more than is known. */
final class BlindSpots {
  private BlindSpots() {}

  static List<String> of(Diagnosis diagnosis) {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (Diagnosis.Skipped skipped : diagnosis.skipped()) {
      byReason.computeIfAbsent(skipped.reason(), _ -> new ArrayList<>()).add(skipped.rule().id());
    }
    List<String> sentences = new ArrayList<>();
    byReason.forEach(
        (reason, rules) ->
            sentences.add(
                "Not checked: %s, because %s.".formatted(String.join(", ", rules), reason)));
    if (!GrowingArchetypes.canJudge(diagnosis.census())) {
      sentences.add(
          "Not checked: entities that pile up over time, because that needs a recording of %s or more."
              .formatted(Units.count(GrowingArchetypes.MIN_FRAMES, "frame")));
    }
    return List.copyOf(sentences);
  }
}
