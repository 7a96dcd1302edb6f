package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.Prediction;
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
  public Optional<String> lacks(RuleContext context) {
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
    boolean spilling = isSpilling(usage);
    if (!spilling
        && sweep.current().totalBytes() - sweep.best().totalBytes() < RuleContext.MIN_SAVING) {
      return Optional.empty();
    }
    BufferFindings buffers = new BufferFindings(context, usage);
    Optional<Prediction> roomier =
        roomier(sweep).flatMap(step -> buffers.withInline(step.inlineCapacity()));
    Optional<Prediction> none =
        spilling ? buffers.withInline(0).filter(context::isWorthIt) : Optional.empty();
    Optional<Prediction> fixed =
        roomier
            .filter(it -> !isOversized(context, sweep, it))
            .filter(it -> context.isWorthIt(it) || (spilling && isAffordable(it)))
            .or(() -> none);
    if (fixed.isEmpty() && (!spilling || roomier.isEmpty())) {
      return Optional.empty(); // Buffers too long for any chunk are where they belong.
    }
    FindingBuilder finding =
        buffers
            .start(RuleId.BUFFER_SPILL)
            .blame(context.activity.blame(Event.SPILLED, List.of(usage.type())))
            .cause(
                "A buffer that outgrows its inline capacity moves out of its chunk, and shrinking"
                    + " does not bring it back. Reading it then costs a cache miss, and its inline"
                    + " room lies idle.");
    if (fixed.isEmpty()) {
      return Optional.of(withoutAdvice(finding, buffers, usage, roomier.orElseThrow()));
    }
    Prediction advised = fixed.get();
    Stream.of(
            roomier.map(BufferFindings::capacityIn),
            sweep.fewSpills().map(InlineSweep.Step::inlineCapacity),
            none.map(BufferFindings::capacityIn))
        .flatMap(Optional::stream)
        .distinct()
        .forEach(capacity -> buffers.offer(finding, capacity, advised));
    Advice fix = buffers.setInline(advised);
    return Optional.of(
        finding
            .reaching(advised.touched())
            .build(
                "%s An inline capacity of %s %s."
                    .formatted(
                        complaint(buffers, usage),
                        Units.count(BufferFindings.capacityIn(advised)),
                        outcome(buffers, usage, advised)),
                fix));
  }

  /** The best capacity if it is a larger one, and else the cheapest larger one that few outgrow. */
  private static Optional<InlineSweep.Step> roomier(InlineSweep sweep) {
    int now = sweep.usage().inlineCapacity();
    return sweep.best().inlineCapacity() > now
        ? Optional.of(sweep.best())
        : sweep.steps().stream()
            .filter(step -> step.inlineCapacity() > now && sweep.keepsMostInline(step))
            .min(
                Comparator.comparingLong(InlineSweep.Step::totalBytes)
                    .thenComparingLong(InlineSweep.Step::spilled));
  }

  /** Whether the other buffer rule would at once advise to take the room away again. */
  private static boolean isOversized(RuleContext context, InlineSweep sweep, Prediction fixed) {
    long bytes = sweep.at(BufferFindings.capacityIn(fixed)).orElseThrow().totalBytes();
    return context.isWorthIt(bytes - sweep.best().totalBytes(), bytes);
  }

  /** Whether more room costs little memory, and leaves entities small enough for queries. */
  private static boolean isAffordable(Prediction fixed) {
    boolean crowds =
        fixed.touchedAfter().chunks() > 2 * fixed.touchedBefore().chunks()
            && fixed.made().stream()
                .anyMatch(it -> it.capacity().orElse(0) <= LargeEntities.LOW_CAPACITY);
    return !crowds
        && -fixed.ownSavesBytes() <= MAX_COST_SHARE * WorldLedger.totalBytes(fixed.touchedBefore());
  }

  private static Finding withoutAdvice(
      FindingBuilder finding, BufferFindings buffers, BufferUsage usage, Prediction roomier) {
    return finding
        .otherWay(buffers.setInline(roomier))
        .otherWay(
            Advice.saying(
                "If the long buffers belong to one kind of entity, give that kind a buffer type of its own."))
        .build(
            complaint(buffers, usage) + " No other inline capacity is clearly better.",
            Advice.saying(
                "None is advised. Room for the long ones would crowd the chunks, and less room would"
                    + " gain little."));
  }

  private static String complaint(BufferFindings buffers, BufferUsage usage) {
    return "%s %s buffers have spilled out of their chunks, which keep room for %s."
        .formatted(
            usage.spilled() == usage.buffers()
                ? "All " + Units.count(usage.buffers())
                : Units.count(usage.spilled()) + " of " + Units.count(usage.buffers()),
            buffers.name(),
            usage.inlineCapacity() == 0
                ? "no element"
                : Units.count(usage.inlineCapacity(), "element"));
  }

  private static String outcome(BufferFindings buffers, BufferUsage usage, Prediction fixed) {
    long inline = usage.spilled() - buffers.spilledAfter(fixed);
    String saving = Phrases.saving(fixed.ownSavesBytes());
    return inline <= 0
        ? saving
        : "brings %s back, and %s"
            .formatted(
                inline == usage.spilled() ? "them all" : Units.count(inline) + " of them", saving);
  }
}
