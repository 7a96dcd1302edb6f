package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The best combination of changes that lose no data, as steps whose savings add up. */
public final class Plan {
  /** Holes come first, so that no later step is credited with them. */
  private static final Comparator<Fix> ORDER =
      Comparator.comparing((Fix fix) -> !fix.compacts())
          .thenComparingLong(fix -> -fix.aloneBytes());

  private final Diagnosis diagnosis;
  private final WhatIf world;
  private final Limits limits;

  /** In order. The fixes of one group are in one step. */
  private final List<List<Fix>> fixes;

  private final Prediction prediction;
  private final OptionalLong target;
  private @Nullable List<Steps.Priced> priced;

  private Plan(Plan like, List<List<Fix>> fixes, Prediction prediction, OptionalLong target) {
    diagnosis = like.diagnosis;
    world = like.world;
    limits = like.limits;
    this.fixes = fixes;
    this.prediction = prediction;
    this.target = target;
  }

  /** A plan that does nothing. */
  private Plan(Diagnosis diagnosis, Set<String> kept) {
    this.diagnosis = diagnosis;
    world = new WhatIf(diagnosis.census());
    limits = new Limits(diagnosis, kept);
    fixes = List.of();
    prediction = world.predict(List.of()).orElseThrow();
    target = OptionalLong.empty();
  }

  /** The plan for a world. */
  public static Plan of(Diagnosis diagnosis) {
    return of(diagnosis, Set.of());
  }

  /** The plan that changes none of the types with these full names. */
  public static Plan of(Diagnosis diagnosis, Set<String> kept) {
    Plan best = new Plan(diagnosis, kept);
    Limits limits = best.limits;
    List<Fix> compactions = limits.compactions();
    best = best.orElse(compactions, Search.run(best.world, limits));
    List<Fix> advised = limits.findingFixes.stream().filter(fix -> !fix.compacts()).toList();
    // A blob, an index or a split is tried only where a finding advises it, and the search runs on
    // top.
    List<Fix> given =
        advised.stream()
            .filter(fix -> !fix.changes().stream().allMatch(Candidates::includeKindOf))
            .toList();
    if (!given.isEmpty() && best.world.predict(Fix.changesOf(given)) instanceof Prediction base) {
      List<Fix> onTop = Search.run(new WhatIf(base.after()), limits);
      best = best.orElse(compactions, Stream.concat(given.stream(), onTop.stream()).toList());
    }
    long holes = compactions.stream().mapToLong(Fix::aloneBytes).sum();
    for (Fix fix : advised) {
      if (holes + fix.aloneBytes() > best.ownSavesBytes()) {
        best = best.orElse(compactions, List.of(fix));
      }
    }
    best = best.fixes.isEmpty() ? best.orElse(compactions, List.of()) : best;
    List<Fix> optional = OptionalData.onTopOf(best.prediction, best.world, limits);
    return optional.isEmpty() ? best : best.orElse(Steps.flat(best.fixes), optional);
  }

  /** The fewest of these steps that get the total to a target; all of them if they do not. */
  public Plan towards(long targetBytes) {
    long enough = totalBytes() - targetBytes;
    List<List<Fix>> needed = enough <= 0 ? List.of() : fixes;
    if (enough > 0 && enough <= savesBytes()) {
      needed =
          FewestSteps.saving(enough, priced(), world).stream().map(Steps.Priced::fixes).toList();
    }
    Prediction outcome = world.predict(Fix.changesOf(Steps.flat(needed))).orElseThrow();
    return new Plan(this, needed, outcome, OptionalLong.of(targetBytes));
  }

  public Diagnosis diagnosis() {
    return diagnosis;
  }

  /**
   * The steps, in order. Each takes a what-if of its own, so they are priced when first asked for.
   */
  public List<Step> steps() {
    return new Steps(world, limits.minEditBytes).describe(priced());
  }

  /** The changes of all the steps; none if nothing is worth an edit. */
  public List<Change> changes() {
    return prediction.changes();
  }

  /** The what-if of all the steps. */
  public Prediction prediction() {
    return prediction;
  }

  /** The world's total now. */
  public long totalBytes() {
    return WorldLedger.totalBytes(diagnosis.census());
  }

  /** What all the steps take off the total. */
  public long savesBytes() {
    return prediction.savesBytes();
  }

  /** The same, without the holes that close in passing. */
  public long ownSavesBytes() {
    return prediction.ownSavesBytes();
  }

  /** The total that the plan was asked to reach, if any. */
  public OptionalLong target() {
    return target;
  }

  /** The least that an edit must save to be in the plan. */
  public long minEditBytes() {
    return limits.minEditBytes;
  }

  /**
   * The findings whose fixes save bytes, but lose data or need a decision. Kept types need none.
   */
  public List<Finding> leftOut() {
    return diagnosis.findings().stream()
        .filter(finding -> finding.ownSavesBytes() > 0 && !limits.uses(finding))
        .filter(finding -> !limits.keeps(finding))
        .toList();
  }

  private synchronized List<Steps.Priced> priced() {
    if (priced == null) {
      priced = new Steps(world, limits.minEditBytes).price(fixes, prediction);
    }
    return priced;
  }

  /** This plan, unless the one of these fixes saves more. */
  private Plan orElse(List<Fix> some, List<Fix> others) {
    List<Fix> all = new ArrayList<>(some);
    all.addAll(others);
    all.sort(ORDER);
    return world.predict(Fix.changesOf(all)) instanceof Prediction tried
            && tried.ownSavesBytes() > ownSavesBytes()
        ? new Plan(this, all.stream().map(List::of).toList(), tried, target)
        : this;
  }
}
