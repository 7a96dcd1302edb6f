package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A budget's waivers, with their subjects found in one world. */
final class Waivers {
  private record Found(Waiver waiver, Optional<TypeInfo> subject) {}

  private final List<Found> waivers = new ArrayList<>();

  void add(Waiver waiver, Optional<TypeInfo> subject) {
    waivers.add(new Found(waiver, subject));
  }

  /**
   * The reason of the first waiver that covers a fault. Its subject is either a type that is
   * blamed, or one that marks out the entities, as Boss does. So waiving Team does not allow Tint,
   * though the same entities have both.
   */
  Optional<String> reasonFor(RuleId rule, List<TypeInfo> blamed, List<ArchetypeInfo> archetypes) {
    Predicate<TypeInfo> covers =
        subject ->
            blamed.contains(subject)
                || (canMarkOut(subject, rule)
                    && !archetypes.isEmpty()
                    && archetypes.stream().allMatch(it -> it.types().contains(subject)));
    return waivers.stream()
        .filter(it -> it.waiver.rule() == rule && it.subject.stream().allMatch(covers))
        .map(it -> it.waiver.reason())
        .findFirst();
  }

  private static boolean canMarkOut(TypeInfo subject, RuleId rule) {
    return rule == RuleId.LARGE_ENTITIES
        || subject.is(ComponentKind.TAG)
        || subject.is(ComponentKind.DATA);
  }
}
