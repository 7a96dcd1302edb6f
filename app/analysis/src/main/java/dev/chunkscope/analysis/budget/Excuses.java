package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.input.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A budget's waivers, with their subjects found in one world. */
final class Excuses {
  private record Excuse(RuleId rule, Optional<TypeInfo> subject, String reason) {}

  private final List<Excuse> excuses;

  Excuses(List<Waiver> waivers, Function<Node, TypeInfo> findType) {
    excuses =
        waivers.stream()
            .map(it -> new Excuse(it.rule(), it.subject().map(findType), it.reason()))
            .toList();
  }

  /**
   * The reason of the first waiver that covers a fault. Its subject is either a type that is
   * blamed, or one that marks out the entities, as Boss does. So waiving Team does not excuse Tint,
   * though the same entities have both.
   */
  Optional<String> reasonFor(RuleId rule, List<TypeInfo> blamed, List<ArchetypeInfo> archetypes) {
    Predicate<TypeInfo> covers =
        subject ->
            blamed.contains(subject)
                || (canMarkOut(subject, rule)
                    && !archetypes.isEmpty()
                    && archetypes.stream().allMatch(it -> it.types().contains(subject)));
    return excuses.stream()
        .filter(it -> it.rule == rule && it.subject.stream().allMatch(covers))
        .map(Excuse::reason)
        .findFirst();
  }

  private static boolean canMarkOut(TypeInfo subject, RuleId rule) {
    return rule == RuleId.LARGE_ENTITIES
        || subject.is(ComponentKind.TAG)
        || subject.is(ComponentKind.DATA);
  }
}
