package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Collects the parts of a finding. */
final class FindingBuilder {
  private static final Comparator<ArchetypeInfo> LARGEST_FIRST =
      Comparator.comparingInt(archetype -> -archetype.chunks());

  private final RuleContext context;
  private final RuleId rule;
  private final List<TypeInfo> subjects;
  private final List<ArchetypeInfo> atFault;
  private final Set<ArchetypeInfo> archetypes = new LinkedHashSet<>();
  private final List<Evidence> evidence = new ArrayList<>();
  private final List<Advice> otherWays = new ArrayList<>();
  private List<String> systems = List.of();
  private String cause = "";

  FindingBuilder(
      RuleContext context,
      RuleId rule,
      List<TypeInfo> subjects,
      Collection<ArchetypeInfo> atFault) {
    this.context = context;
    this.rule = rule;
    this.subjects = List.copyOf(subjects);
    this.atFault = atFault.stream().sorted(LARGEST_FIRST).toList();
    archetypes.addAll(this.atFault);
  }

  /** Widens the finding to all that its fix touches. */
  FindingBuilder reaching(Collection<ArchetypeInfo> touched) {
    touched.stream().sorted(LARGEST_FIRST).forEach(archetypes::add);
    return this;
  }

  FindingBuilder evidence(String label, long value, Unit unit) {
    evidence.add(new Evidence(label, value, unit, OptionalLong.empty()));
    return this;
  }

  FindingBuilder evidence(String label, long part, long whole, Unit unit) {
    evidence.add(new Evidence(label, part, unit, OptionalLong.of(whole)));
    return this;
  }

  /** The entities and chunks of the finding's archetypes, and how full those are. */
  FindingBuilder occupancy() {
    Totals totals = Totals.of(archetypes);
    evidence("Entities", totals.entities(), Unit.ENTITIES);
    evidence("Chunks", totals.chunks(), Unit.CHUNKS);
    Totals meta = Totals.of(archetypes.stream().filter(ArchetypeInfo::isMeta).toList());
    if (meta.entities() > 0) {
      evidence("Of those, meta entities for chunk components", meta.entities(), Unit.ENTITIES);
      evidence("Chunks of the meta entities", meta.chunks(), Unit.CHUNKS);
    }
    totals
        .unusedSlots()
        .ifPresent(
            free ->
                evidence("Slots filled", totals.entities(), totals.entities() + free, Unit.SLOTS));
    return this;
  }

  FindingBuilder cause(String why) {
    cause = why;
    return this;
  }

  FindingBuilder blame(List<String> worstFirst) {
    systems = worstFirst;
    return this;
  }

  FindingBuilder otherWay(Advice way) {
    otherWays.add(way);
    return this;
  }

  Finding build(String summary, Advice fix) {
    return new Finding(
        rule,
        subjects,
        List.copyOf(archetypes),
        atFault,
        summary,
        List.copyOf(evidence),
        cause,
        systems,
        context.blame.sitesOf(systems, atFault),
        context.blame.timed(context.activity.walkersOf(atFault)),
        fix,
        List.copyOf(otherWays));
  }
}
