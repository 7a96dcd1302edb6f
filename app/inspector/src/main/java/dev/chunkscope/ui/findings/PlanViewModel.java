package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.plan.Plan;
import dev.chunkscope.analysis.plan.Step;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A plan, and what its ticked steps come to.
 *
 * @param unticked the steps that the user leaves out, by their {@linkplain #keyOf keys}
 * @param savesBytes the what-if of the ticked steps; empty if they do not fit without the others
 */
record PlanViewModel(Plan plan, List<Step> steps, Set<String> unticked, OptionalLong savesBytes) {
  /** Searches for the plan, which takes up to a few seconds. */
  static PlanViewModel of(Diagnosis diagnosis, Set<String> kept, OptionalLong target) {
    Plan whole = Plan.of(diagnosis, kept);
    Plan plan = target.isPresent() ? whole.towards(target.getAsLong()) : whole;
    return new PlanViewModel(plan, plan.steps(), Set.of(), OptionalLong.of(plan.savesBytes()));
  }

  /** A step stays the same one from frame to frame while it does the same to the same types. */
  static String keyOf(Step step) {
    return step.changes().stream()
        .map(change -> change.kind() + " " + change.types().stream().map(TypeInfo::name).toList())
        .collect(Collectors.joining(" "));
  }

  /** Savings overlap, so the ticked steps are priced again together. */
  PlanViewModel without(Set<String> keys) {
    List<Change> changes = new PlanViewModel(plan, steps, keys, savesBytes).changes();
    Optional<Prediction> outcome =
        changes.size() == plan.changes().size()
            ? Optional.of(plan.prediction())
            : new WhatIf(plan.diagnosis().census()).predict(changes).prediction();
    return new PlanViewModel(
        plan, steps, keys, outcome.stream().mapToLong(Prediction::savesBytes).findFirst());
  }

  boolean isTicked(Step step) {
    return !unticked.contains(keyOf(step));
  }

  List<Change> changes() {
    return steps.stream().filter(this::isTicked).flatMap(step -> step.changes().stream()).toList();
  }

  /** The types that the steps change, which the user may want to keep as they are. */
  List<TypeInfo> types() {
    return plan.changes().stream().flatMap(change -> change.types().stream()).distinct().toList();
  }

  /** What the ticked steps leave of the total, and whether that is under the target. */
  String outcome() {
    if (savesBytes.isEmpty()) {
      return "These steps do not fit a chunk without the others.";
    }
    long after = plan.totalBytes() - savesBytes.getAsLong();
    long ticked = steps.stream().filter(this::isTicked).count();
    if (plan.target().isEmpty()) {
      return steps.isEmpty()
          ? "No change to your own types that keeps their data saves %s or more."
              .formatted(Units.bytes(plan.minEditBytes()))
          : takes(ticked, after);
    }
    long over = after - plan.target().getAsLong();
    String target = Units.bytes(plan.target().getAsLong());
    return takes(ticked, after)
        + (over > 0
            ? " That misses %s by %s.".formatted(target, Units.bytes(over))
            : " That is within " + target + ".");
  }

  /** The ticked steps with their edits and cautions, for the clipboard. */
  String edits() {
    StringJoiner text = new StringJoiner("\n\n");
    for (Step step : steps.stream().filter(this::isTicked).toList()) {
      text.add(
          Stream.concat(
                  Stream.of("// " + step.summary(), FindingText.editText(step.edits())),
                  step.cautions().stream().map(caution -> "// Caution: " + caution))
              .collect(Collectors.joining("\n")));
    }
    return text.toString();
  }

  private String takes(long ticked, long after) {
    return ticked == 0
        ? "The total stays at %s.".formatted(Units.bytes(after))
        : "%s %s the total from %s to %s."
            .formatted(
                Units.count(ticked, "step"),
                ticked == 1 ? "takes" : "take",
                Units.bytes(plan.totalBytes()),
                Units.bytes(after));
  }
}
