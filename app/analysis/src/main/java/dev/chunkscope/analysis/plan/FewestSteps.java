package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Picks the fewest of a plan's steps that save enough. */
final class FewestSteps {
  /** The what-ifs that are tried may touch this many archetypes in all. */
  private static final long MAX_ARCHETYPES = 10_000;

  private final WhatIf world;
  private final List<Steps.Priced> steps;
  private final long enoughBytes;
  private long archetypes;

  private FewestSteps(WhatIf world, List<Steps.Priced> steps, long enoughBytes) {
    this.world = world;
    this.steps = steps;
    this.enoughBytes = enoughBytes;
  }

  /** The fewest steps found that save this much, which all the steps do. They keep their order. */
  static List<Steps.Priced> saving(long enoughBytes, List<Steps.Priced> steps, WhatIf world) {
    int first = 0;
    while (steps.get(first).saves() < enoughBytes) {
      first++;
    }
    List<Steps.Priced> largestFirst = new ArrayList<>(steps);
    largestFirst.sort(Comparator.comparingLong(step -> -added(steps, step)));
    FewestSteps search = new FewestSteps(world, largestFirst, enoughBytes);
    for (int count = 1; count <= first; count++) {
      Optional<List<Steps.Priced>> fewer = search.pick(List.of(), 0, count);
      if (fewer.isPresent()) {
        return steps.stream().filter(fewer.get()::contains).toList();
      }
    }
    return steps.subList(0, first + 1);
  }

  private static long added(List<Steps.Priced> steps, Steps.Priced step) {
    int at = steps.indexOf(step);
    return step.saves() - (at == 0 ? 0 : steps.get(at - 1).saves());
  }

  /** Adds this many more steps, from a place on. Past the limit, only the largest are tried. */
  private Optional<List<Steps.Priced>> pick(List<Steps.Priced> picked, int from, int more) {
    if (more == 0) {
      List<Fix> fixes = Steps.flat(picked.stream().map(Steps.Priced::fixes).toList());
      Optional<Prediction> tried = world.predict(Fix.changesOf(fixes)).prediction();
      archetypes += 1 + tried.map(it -> it.touchedBefore().archetypes()).orElse(0L);
      return tried.filter(it -> it.savesBytes() >= enoughBytes).map(_ -> picked);
    }
    for (int at = from;
        at + more <= steps.size() && (at == from || archetypes < MAX_ARCHETYPES);
        at++) {
      List<Steps.Priced> next = new ArrayList<>(picked);
      next.add(steps.get(at));
      Optional<List<Steps.Priced>> found = pick(next, at + 1, more - 1);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
