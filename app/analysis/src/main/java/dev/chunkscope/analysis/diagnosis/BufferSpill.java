package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.InlineSweep.Step;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Buffers that have left their chunks, and left their inline room idle. */
final class BufferSpill implements Rule {
  /** Fewer spills than this cost too little to mention, whatever their share. */
  private static final int MIN_SPILLS = 100;

  /** Ending the spills may cost this share more memory, and still be advised. */
  private static final double MAX_COST_SHARE = 0.25;

  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownLengths();
  }

  static boolean isSpilling(BufferUsage usage) {
    return usage.spilled() >= MIN_SPILLS
        && InlineSweep.spillsTooOften(usage.inlineCapacity(), usage.spilled(), usage.buffers());
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    List<Finding> findings = new ArrayList<>();
    for (BufferUsage usage : context.buffersWithoutAdvice()) {
      if (usage.type().isLinkedEntityList()) {
        LoneRoots.in(context, usage).ifPresent(findings::add);
      } else if (!usage.type().isBuiltIn() && usage.spilled() > 0) {
        context.sweep(usage).flatMap(sweep -> examine(context, sweep)).ifPresent(findings::add);
      }
    }
    return findings;
  }

  private static Optional<Finding> examine(RuleContext context, InlineSweep sweep) {
    BufferUsage usage = sweep.usage();
    InlineAdvice advice = new InlineAdvice(context, sweep);
    boolean spilling = isSpilling(usage);
    Optional<Step> roomier = roomier(sweep);
    Optional<Step> noRoom =
        sweep.at(0).filter(step -> spilling && context.mayShrink(usage) && advice.isWorthIt(step));
    Optional<Step> advised =
        roomier
            .filter(step -> !isOversized(context, sweep, step))
            .filter(
                step -> advice.isWorthIt(step) || (spilling && isAffordable(sweep, advice, step)))
            .or(() -> noRoom);
    if (advised.isEmpty() && (!spilling || roomier.isEmpty())) {
      return Optional.empty(); // Buffers too long for any chunk are where they belong.
    }
    FindingBuilder finding =
        advice
            .start(RuleId.BUFFER_SPILL)
            .blame(context.blame.forEvent(Event.SPILLED, List.of(usage.type())))
            .cause(
                "A buffer that outgrows its inline capacity moves out of its chunk, and shrinking"
                    + " does not bring it back. Reading it then costs a cache miss, and its inline"
                    + " room lies idle.");
    if (advised.isEmpty()) {
      return Optional.of(withoutAdvice(finding, advice, usage, roomier.orElseThrow()));
    }
    advice.offer(finding, advised.get(), Stream.of(roomier, sweep.fewSpills(), noRoom));
    return Optional.of(advice.finish(finding, complaint(advice, usage), advised.get()));
  }

  /** The best capacity if it is a larger one, and else the cheapest larger one that few outgrow. */
  private static Optional<Step> roomier(InlineSweep sweep) {
    int now = sweep.usage().inlineCapacity();
    return sweep.best().inlineCapacity() > now
        ? Optional.of(sweep.best())
        : sweep.steps().stream()
            .filter(step -> step.inlineCapacity() > now && sweep.keepsMostInline(step))
            .min(Comparator.comparingLong(Step::totalBytes).thenComparingLong(Step::spilled));
  }

  /** Whether the other buffer rule would at once advise to take the room away again. */
  private static boolean isOversized(RuleContext context, InlineSweep sweep, Step step) {
    return context.isWorthIt(step.totalBytes() - sweep.best().totalBytes(), step.totalBytes());
  }

  /** Whether more room costs little memory, and leaves entities small enough for queries. */
  private static boolean isAffordable(InlineSweep sweep, InlineAdvice advice, Step step) {
    boolean crowds =
        step.chunks() > 2 * sweep.current().chunks()
            && sweep.usage().buffers() <= step.chunks() * LargeEntities.LOW_CAPACITY;
    return !crowds && -advice.saving(step) <= MAX_COST_SHARE * advice.bytesConcerned();
  }

  private static Finding withoutAdvice(
      FindingBuilder finding, InlineAdvice advice, BufferUsage usage, Step roomier) {
    return finding
        .otherWay(advice.set(roomier))
        .otherWay(
            Advice.saying(
                "If the long buffers belong to one kind of entity, give that kind a buffer type of its own."))
        .build(
            complaint(advice, usage) + " No other inline capacity is clearly better.",
            Advice.saying(
                "None is advised. Room for the long ones would crowd the chunks, and less room would gain little."));
  }

  private static String complaint(InlineAdvice advice, BufferUsage usage) {
    return "%s %s buffers have spilled out of their chunks, which keep %s."
        .formatted(
            usage.spilled() == usage.buffers()
                ? "All " + Units.count(usage.buffers())
                : Units.count(usage.spilled()) + " of " + Units.count(usage.buffers()),
            advice.name(),
            usage.inlineCapacity() == 0
                ? "no room for them"
                : "room for " + Units.count(usage.inlineCapacity(), "element"));
  }
}
