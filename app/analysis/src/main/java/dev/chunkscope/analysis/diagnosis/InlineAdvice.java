package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.edit.Cautions;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.InlineSweep.Step;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.Totals;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Weighs one buffer type's inline capacities, and words the advice on them. */
final class InlineAdvice {
  private final RuleContext context;
  private final InlineSweep sweep;
  private final BufferUsage usage;
  private final Totals holders;

  InlineAdvice(RuleContext context, InlineSweep sweep) {
    this.context = context;
    this.sweep = sweep;
    usage = sweep.usage();
    holders = Totals.of(usage.archetypes());
  }

  String name() {
    return context.names.nameOf(usage.type());
  }

  /** What a capacity takes off the total; negative if it adds to it. */
  long saving(Step step) {
    return sweep.current().totalBytes() - step.totalBytes();
  }

  /** What the entities with the buffer take now, without their holes. */
  long bytesConcerned() {
    return WorldLedger.totalBytes(holders) - holeBytes();
  }

  boolean isWorthIt(Step step) {
    return context.isWorthIt(saving(step), bytesConcerned());
  }

  /** A finding about the type, with its lengths and its spills as evidence. */
  FindingBuilder start(RuleId rule) {
    return new FindingBuilder(context, rule, List.of(usage.type()), usage.archetypes())
        .evidence("Inline capacity", usage.inlineCapacity(), Unit.ELEMENTS)
        .evidence("Element", usage.elementBytes(), Unit.BYTES)
        .evidence("Median length", usage.median(), Unit.ELEMENTS)
        .evidence("Longest", usage.longest(), Unit.ELEMENTS)
        .evidence("Spilled", usage.spilled(), usage.buffers(), Unit.BUFFERS)
        .evidence("Spilled bytes", usage.heapBytes(), Unit.BYTES)
        .evidence("Stranded", usage.stranded(), Unit.BUFFERS)
        .evidence("Idle inline room", usage.idleInlineBytes(), Unit.BYTES);
  }

  /**
   * Ends a finding with the advice to take a capacity. The sentence says what it does to the
   * spills.
   */
  Finding finish(FindingBuilder finding, String complaint, Step step) {
    Advice fix = set(step);
    withChunkComponents(step).ifPresent(fixed -> finding.reaching(fixed.touched()));
    long back = usage.spilled() - step.spilled();
    return finding.build(
        "%s An inline capacity of %s %s%s."
            .formatted(
                complaint,
                Units.count(step.inlineCapacity()),
                back <= 0
                    ? ""
                    : "brings "
                        + (step.spilled() == 0 ? "them all" : Units.count(back) + " of them")
                        + " back, and ",
                Phrases.saving(fix.price().orElseThrow().ownSavesBytes())),
        fix);
  }

  /**
   * Offers those other capacities that beat the advised one in bytes or in spills, and today's too.
   */
  void offer(FindingBuilder finding, Step advised, Stream<Optional<Step>> others) {
    others
        .flatMap(Optional::stream)
        .distinct()
        .filter(it -> it.totalBytes() < advised.totalBytes() || it.spilled() < advised.spilled())
        .filter(it -> saving(it) > 0 || it.spilled() < usage.spilled())
        .forEach(it -> finding.otherWay(set(it)));
  }

  /** The advice to take a capacity. */
  Advice set(Step step) {
    long chunks = sweep.current().chunks();
    String text =
        "Set the inline capacity of %s to %s. %s, and the entities need %s."
            .formatted(
                name(),
                Units.count(step.inlineCapacity()),
                step.spilled() == 0
                    ? "Then no buffer spills"
                    : "Then %s of the %s buffers %s"
                        .formatted(
                            Units.count(step.spilled()),
                            Units.count(usage.buffers()),
                            step.spilled() == 1 ? "spills" : "spill"),
                Units.count(step.chunks(), "chunk")
                    + (step.chunks() == chunks ? ", as now" : ", not " + Units.count(chunks)));
    return Advice.to(Remedy.INLINE, text, priceOf(step), context.language)
        .withCaution(Cautions.ofLengths(context.census, usage));
  }

  /** In bytes if the capacity is worth that or ends no spills, and else in spills. */
  private Price priceOf(Step step) {
    long total = WorldLedger.totalBytes(holders);
    Price bytes =
        withChunkComponents(step)
            .map(Price::of)
            .orElseGet(
                () ->
                    new Price(
                        List.of(changeTo(step)),
                        saving(step) + holeBytes(),
                        saving(step),
                        new Gain(Unit.BYTES, total, total - saving(step)),
                        List.of()));
    return isWorthIt(step) || step.spilled() >= usage.spilled()
        ? bytes
        : bytes.measuredIn(new Gain(Unit.SPILLED_BUFFERS, usage.spilled(), step.spilled()));
  }

  /** The sweep is exact, and far quicker than a what-if, but it does not follow meta entities. */
  private Optional<Prediction> withChunkComponents(Step step) {
    return usage.archetypes().stream()
            .flatMap(it -> it.types().stream())
            .anyMatch(type -> type.is(ComponentKind.CHUNK))
        ? context.predict(changeTo(step))
        : Optional.empty();
  }

  private Change changeTo(Step step) {
    return new Change.Inline(usage.type(), step.inlineCapacity());
  }

  private long holeBytes() {
    return context.bytesOf(holders.holeChunks().orElse(0));
  }
}
