package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.diagnosis.Advice;
import dev.chunkscope.analysis.edit.Cautions;
import dev.chunkscope.analysis.edit.Edit;
import dev.chunkscope.analysis.edit.Edits;
import dev.chunkscope.analysis.edit.Language;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.BufferNeeds;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns fixes into steps, each priced as the difference between two what-ifs. */
final class Steps {
  /**
   * Fixes that are one step.
   *
   * @param saves the what-if of these and all before them
   */
  record Priced(List<Fix> fixes, long saves, long ownSaves) {}

  private final WhatIf world;
  private final long minEditBytes;

  Steps(WhatIf world, long minEditBytes) {
    this.world = world;
    this.minEditBytes = minEditBytes;
  }

  /**
   * Prices groups of fixes in their order. One that pays only with those after it shares their
   * step.
   *
   * @param all the what-if of all the fixes
   */
  List<Priced> price(List<List<Fix>> groups, Prediction all) {
    List<Priced> steps = new ArrayList<>();
    int from = 0;
    for (int to = 1; to < groups.size(); to++) {
      long before = steps.isEmpty() ? 0 : steps.getLast().ownSaves;
      Optional<Prediction> soFar =
          world
              .predict(Fix.changesOf(flat(groups.subList(0, to))))
              .prediction()
              .filter(it -> it.ownSavesBytes() - before >= minEditBytes)
              .filter(it -> it.ownSavesBytes() < all.ownSavesBytes());
      if (soFar.isPresent()) {
        steps.add(priced(groups.subList(from, to), soFar.get()));
        from = to;
      }
    }
    if (!groups.isEmpty()) {
      steps.add(priced(groups.subList(from, groups.size()), all));
    }
    return steps;
  }

  /** The steps with their words, and what each adds. */
  List<Step> describe(List<Priced> priced) {
    Language language = Language.of(world.census());
    List<BufferUsage> buffers = BufferUsage.of(world.census());
    List<Step> steps = new ArrayList<>();
    Priced before = new Priced(List.of(), 0, 0);
    for (Priced step : priced) {
      List<String> sentences = new ArrayList<>();
      List<Edit> edits = new ArrayList<>();
      List<String> cautions = new ArrayList<>();
      for (Advice advice : step.fixes.stream().flatMap(fix -> fix.advice().stream()).toList()) {
        sentences.add(advice.text());
        edits.addAll(advice.edits());
        cautions.addAll(advice.cautions());
      }
      List<Change> plain =
          Fix.changesOf(step.fixes.stream().filter(fix -> fix.advice().isEmpty()).toList());
      if (!plain.isEmpty()) {
        sentences.add(world.text().label(plain) + ".");
        edits.addAll(Edits.of(plain, language));
        cautions.addAll(Cautions.of(plain, language));
        cautions.addAll(ofBuffers(plain, buffers));
      }
      steps.add(
          new Step(
              String.join(" ", sentences),
              Fix.changesOf(step.fixes),
              step.saves - before.saves,
              step.ownSaves - before.ownSaves,
              List.copyOf(edits),
              List.copyOf(cautions)));
      before = step;
    }
    return List.copyOf(steps);
  }

  /** The spills that new inline capacities add, and what the lengths behind them may not show. */
  private List<String> ofBuffers(List<Change> changes, List<BufferUsage> buffers) {
    List<String> cautions = new ArrayList<>();
    for (Change change : changes) {
      for (BufferUsage usage : buffers) {
        if (change instanceof Change.Inline(TypeInfo type, int capacity)
            && type.equals(usage.type())) {
          BufferNeeds needs = new BufferNeeds(usage, world.census().rules().bufferPolicy());
          long more =
              (changes.contains(new Change.Trim(type))
                          ? needs.trimmedAt(capacity)
                          : needs.at(capacity))
                      .buffers()
                  - usage.spilled();
          if (more > 0) {
            cautions.add(
                "%s more of the %s will spill."
                    .formatted(
                        Units.count(more),
                        Units.count(usage.buffers(), type.shortName() + " buffer")));
          }
          cautions.add(Cautions.ofLengths(world.census(), usage));
        } else if (change.equals(new Change.Trim(usage.type())) && usage.longest() == 0) {
          cautions.add(Cautions.ofLengths(world.census(), usage));
        }
      }
    }
    return cautions.stream().distinct().toList();
  }

  static List<Fix> flat(List<List<Fix>> groups) {
    return groups.stream().flatMap(List::stream).toList();
  }

  private static Priced priced(List<List<Fix>> groups, Prediction soFar) {
    return new Priced(flat(groups), soFar.savesBytes(), soFar.ownSavesBytes());
  }
}
