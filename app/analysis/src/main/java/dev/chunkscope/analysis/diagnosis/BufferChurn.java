package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Cautions;
import dev.chunkscope.analysis.grouping.Groups;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.Activity.Counter;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Short-lived entities that each spill a buffer, and so allocate and free memory in every frame.
 */
final class BufferChurn implements Rule {
  private static final int MIN_ALLOCATIONS_A_FRAME = 20;

  /** A buffer is not moved inline if that takes more of each entity than this. */
  private static final int MAX_INLINE_BYTES = 512;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.census.types().stream().anyMatch(type -> type.is(ComponentKind.BUFFER))
        ? context.activity.whyTooShort()
        : Optional.empty();
  }

  /** Whether enough entities lose this type in a frame for a spill each to matter. */
  static boolean isShortLived(RuleContext context, TypeInfo type) {
    return context.activity.perFrame(ends(context, type)) >= MIN_ALLOCATIONS_A_FRAME;
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<BufferUsage> churning =
        context.buffersWithoutAdvice().stream()
            .filter(
                usage ->
                    isChurning(context, usage.type()) && capacityFor(context, usage).isPresent())
            .toList();
    // Buffers of the same entities are one finding.
    Groups groups = new Groups(churning.size());
    Map<ArchetypeInfo, Integer> firstIn = new HashMap<>();
    for (int i = 0; i < churning.size(); i++) {
      for (ArchetypeInfo archetype : churning.get(i).archetypes()) {
        groups.join(i, Objects.requireNonNullElse(firstIn.putIfAbsent(archetype, i), i));
      }
    }
    return groups.partition(churning).stream()
        .filter(usages -> allocations(context, usages) >= MIN_ALLOCATIONS_A_FRAME)
        .flatMap(usages -> finding(context, usages).stream())
        .toList();
  }

  /** Buffers that spill while a world fills up, and then stay, are a matter for the other rules. */
  private static boolean isChurning(RuleContext context, TypeInfo type) {
    long spills = context.activity.count(Event.SPILLED, type);
    return spills > 0 && !type.isBuiltIn() && 2 * ends(context, type) >= spills;
  }

  /** How often entities lost the type, unless they all did at once. */
  private static long ends(RuleContext context, TypeInfo type) {
    List<Counter> ends =
        Stream.of(Event.DESTROYED, Event.REMOVED)
            .flatMap(event -> context.activity.countersOf(event, type))
            .toList();
    return RecentActivity.isBurst(ends.stream())
        ? 0
        : ends.stream().mapToLong(Counter::count).sum();
  }

  private static long allocations(RuleContext context, List<BufferUsage> usages) {
    return context.activity.perFrame(
        usages.stream().mapToLong(it -> context.activity.count(Event.SPILLED, it.type())).sum());
  }

  /**
   * The least capacity from which none would spill. Young buffers are short, so it takes all in.
   */
  private static Optional<Integer> capacityFor(RuleContext context, BufferUsage usage) {
    return context
        .sweep(usage)
        .map(sweep -> sweep.needs().capacityFor(100))
        .filter(capacity -> capacity > usage.inlineCapacity())
        .filter(capacity -> (long) capacity * usage.elementBytes() <= MAX_INLINE_BYTES);
  }

  private static Optional<Finding> finding(RuleContext context, List<BufferUsage> usages) {
    List<Change.Inline> changes =
        usages.stream()
            .map(it -> new Change.Inline(it.type(), capacityFor(context, it).orElseThrow()))
            .toList();
    return context.predict(changes).map(fixed -> finding(context, usages, changes, fixed));
  }

  private static Finding finding(
      RuleContext context,
      List<BufferUsage> usages,
      List<Change.Inline> changes,
      Prediction fixed) {
    List<TypeInfo> types = usages.stream().map(BufferUsage::type).toList();
    List<String> systems = context.blame.forEvent(Event.SPILLED, types);
    long allocations = allocations(context, usages);
    FindingBuilder finding =
        new FindingBuilder(context, RuleId.BUFFER_CHURN, types, fixed.touched())
            .evidence("Allocations", allocations, Unit.ALLOCATIONS_A_FRAME)
            .evidence("Entities alive", fixed.touchedBefore().entities(), Unit.ENTITIES)
            .blame(systems)
            .cause(
                "A buffer that does not fit inline takes a block of memory outside its chunk, which is"
                    + " freed again when the entity goes.");
    for (BufferUsage usage : usages) {
      String name = context.names.nameOf(usage.type());
      finding
          .evidence("Inline capacity of " + name, usage.inlineCapacity(), Unit.ELEMENTS)
          .evidence("Longest " + name, usage.longest(), Unit.ELEMENTS);
    }
    List<String> capacities =
        changes.stream()
            .map(
                it ->
                    "of %s to %s"
                        .formatted(context.names.nameOf(it.type()), Units.count(it.capacity())))
            .toList();
    return finding.build(
        "%s %s a frame, because the %s buffers of short-lived entities do not fit inline."
            .formatted(
                Phrases.doing(systems, "make"),
                Units.count(allocations, "allocation"),
                context.list(types)),
        context
            .advise(
                Remedy.INLINE,
                "Set the inline capacity " + Phrases.list(capacities) + ".",
                fixed,
                new Gain(Unit.ALLOCATIONS_A_FRAME, allocations, 0))
            .withCaution(Cautions.ofLengths(context.census, usages.getFirst())));
  }
}
