package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Cautions;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** Spilled buffers with far more room than elements: reserved, or left over from a peak. */
final class SpareCapacity implements Rule {
  /** The first growths of a small buffer are a matter of its inline capacity. */
  private static final int SMALL_CAPACITY = 16;

  /**
   * Buffers that fill and empty are often part empty. At this many times its length, one is idle.
   */
  private static final int IDLE_FACTOR = 8;

  /** The share of the type's spilled bytes that must be such room. */
  private static final double MIN_EXCESS_SHARE = 0.5;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownLengths();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    return context
        .buffersThatMayShrink()
        .filter(usage -> excessBytes(usage) >= Math.max(1, MIN_EXCESS_SHARE * usage.heapBytes()))
        .flatMap(
            usage ->
                context
                    .predict(new Change.Trim(usage.type()))
                    .filter(context::isWorthIt)
                    .map(fixed -> finding(context, usage, fixed))
                    .stream())
        .toList();
  }

  /** The room that growing by doubling does not explain. */
  private static long excessBytes(BufferUsage usage) {
    long elements = 0;
    for (BufferLengths.Group group : usage.lengths().groups()) {
      boolean far =
          group.capacity() > 2L * usage.longest()
              || group.capacity() >= (long) IDLE_FACTOR * group.length();
      if (group.spilled() && group.capacity() > SMALL_CAPACITY && far) {
        elements += group.count() * (group.capacity() - group.length());
      }
    }
    return elements * usage.elementBytes();
  }

  private static Finding finding(RuleContext context, BufferUsage usage, Prediction fixed) {
    long room = usage.heapBytes() / usage.elementBytes();
    long held =
        usage.lengths().groups().stream()
            .filter(BufferLengths.Group::spilled)
            .mapToLong(group -> group.count() * group.length())
            .sum();
    String name = context.names.nameOf(usage.type());
    Advice trim =
        context.advise(
            Remedy.TRIM,
            "Reserve less for " + name + ", or trim each buffer once it is filled.",
            fixed);
    return new FindingBuilder(
            context, RuleId.SPARE_CAPACITY, List.of(usage.type()), usage.archetypes())
        .reaching(fixed.touched())
        .evidence("Spilled", usage.spilled(), usage.buffers(), Unit.BUFFERS)
        .evidence("Their room in use", held * usage.elementBytes(), usage.heapBytes(), Unit.BYTES)
        .evidence("Median length", usage.median(), Unit.ELEMENTS)
        .evidence("Longest", usage.longest(), Unit.ELEMENTS)
        .blame(context.blame.forEvent(Event.SPILLED, List.of(usage.type())))
        .cause(
            "A buffer keeps the room that was reserved for it, or that it once grew to. Neither"
                + " clearing it nor another inline capacity gives that back.")
        .build(
            "%s have room for %s each, and hold %s on average. Trimming them %s."
                .formatted(
                    Units.count(usage.spilled(), "spilled " + name + " buffer"),
                    Units.count(room / usage.spilled(), "element"),
                    Units.count(held / usage.spilled()),
                    Phrases.saving(fixed.ownSavesBytes())),
            usage.longest() == 0
                ? trim.withCaution(Cautions.ofLengths(context.census, usage))
                : trim);
  }
}
