package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.census.Census;
import java.util.List;

/** The limits that worlds are held to. {@link BudgetFile} reads one. */
public record Budget(List<Limit> limits, List<Waiver> waivers) {
  public Budget {
    limits = List.copyOf(limits);
    waivers = List.copyOf(waivers);
  }

  /**
   * Holds the worlds of one source to the budget. A type that it names need be in only one of them.
   *
   * @param baseline the worlds that {@code maxGrowthPercent} is measured from, if any
   */
  public List<Verdict> check(List<Diagnosis> worlds, List<Census> baseline) {
    NamedTypes types = new NamedTypes(worlds.stream().map(Diagnosis::census).toList());
    boolean onePair = worlds.size() == 1 && baseline.size() == 1;
    return worlds.stream()
        .map(
            world -> {
              Audit audit = new Audit(world, types, waivers);
              GrowthLimit growth = new GrowthLimit(audit, baseline, onePair);
              limits.forEach(limit -> audit.attempt(() -> check(limit, audit, growth)));
              return audit.verdict(limits.size());
            })
        .toList();
  }

  private static void check(Limit limit, Audit audit, GrowthLimit growth) {
    switch (limit) {
      case Limit.MaxTotal it -> new WorldLimits(audit).check(it);
      case Limit.MaxAllocated it -> new WorldLimits(audit).check(it);
      case Limit.MaxChunks it -> new WorldLimits(audit).check(it);
      case Limit.MaxEntities it -> new WorldLimits(audit).check(it);
      case Limit.MaxCauses it -> new WorldLimits(audit).check(it);
      case Limit.Forbid it -> new WorldLimits(audit).check(it);
      case Limit.MinCapacity it -> new TypeLimits(audit).check(it);
      case Limit.MaxSharedValues it -> new TypeLimits(audit).check(it);
      case Limit.MaxSpillPercent it -> new TypeLimits(audit).check(it);
      case Limit.MaxGrowthPercent it -> growth.check(it);
    }
  }
}
