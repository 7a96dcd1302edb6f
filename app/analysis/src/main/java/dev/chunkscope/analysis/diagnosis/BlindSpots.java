package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.ClearedBuffers;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a diagnosis could not see, so that "nothing to fix" claims no more than is known. */
final class BlindSpots {
  private BlindSpots() {}

  static List<String> of(Diagnosis diagnosis) {
    Map<Gap, List<String>> byGap = new LinkedHashMap<>();
    for (Diagnosis.Skipped skipped : diagnosis.skipped()) {
      byGap
          .computeIfAbsent(new Gap(skipped.reason(), skipped.partly()), _ -> new ArrayList<>())
          .add(skipped.rule().id());
    }
    List<String> sentences = new ArrayList<>();
    byGap.forEach(
        (gap, rules) ->
            sentences.add(
                "%s for %s: %s."
                    .formatted(
                        gap.partial() ? "Only partly checked" : "Not checked",
                        String.join(", ", rules),
                        gap.reason())));
    List<String> cleared =
        ClearedBuffers.in(diagnosis.census()).usages().stream()
            .filter(it -> it.idleInlineBytes() + it.heapBytes() >= RuleContext.MIN_SAVING)
            .map(it -> diagnosis.names().nameOf(it.type()))
            .toList();
    if (!cleared.isEmpty()) {
      sentences.add(
          "Not checked for spare room in %s: systems use these buffers, and all are empty now. Pause after the system that fills them."
              .formatted(Phrases.list(cleared)));
    }
    if (!GrowingArchetypes.canJudge(diagnosis.census())) {
      sentences.add(
          "Not checked for entities that pile up: it needs a recording of %s or more."
              .formatted(Units.count(GrowingArchetypes.MIN_FRAMES, "frame")));
    }
    return List.copyOf(sentences);
  }
}
