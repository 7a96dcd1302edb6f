package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** What the rules about one buffer type share: its evidence, and advice on its inline capacity. */
final class BufferFindings {
  private final RuleContext context;
  private final BufferUsage usage;

  BufferFindings(RuleContext context, BufferUsage usage) {
    this.context = context;
    this.usage = usage;
  }

  String name() {
    return context.names.nameOf(usage.type());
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

  Optional<Prediction> withInline(int capacity) {
    return context
        .predict(new Change.Inline(usage.type(), capacity))
        .filter(it -> !it.changesNothing());
  }

  /** The type's spilled buffers after a fix. */
  long spilledAfter(Prediction fixed) {
    return fixed.made().stream()
        .flatMap(archetype -> archetype.buffers().stream())
        .filter(buffers -> buffers.type().name().equals(usage.type().name()))
        .mapToLong(BufferLengths::spilled)
        .sum();
  }

  /**
   * Advice to set the capacity, priced in bytes if it is worth that or ends no spills, else in
   * spills.
   */
  Advice setInline(Prediction fixed) {
    long spilled = spilledAfter(fixed);
    String outcome =
        spilled == 0
            ? "No buffer then spills"
            : Formats.percentOf(spilled, usage.buffers()) + " of the buffers then spill";
    String text =
        "Set the inline capacity of %s to %s. %s, and the entities take %s."
            .formatted(name(), Units.count(capacityIn(fixed)), outcome, chunksIn(fixed));
    Advice advice =
        context.isWorthIt(fixed) || spilled >= usage.spilled()
            ? context.advise(Remedy.INLINE, text, fixed)
            : context.advise(
                Remedy.INLINE,
                text,
                fixed,
                new Gain(Unit.SPILLED_BUFFERS, usage.spilled(), spilled));
    return advice.withCaution(lengthsCaution(context.census));
  }

  /**
   * Offers another capacity, if it beats the advised one in bytes or in spills, and today's too.
   */
  void offer(FindingBuilder finding, int capacity, Prediction advised) {
    withInline(capacity)
        .filter(it -> capacity != capacityIn(advised))
        .filter(
            it ->
                it.ownSavesBytes() > advised.ownSavesBytes()
                    || spilledAfter(it) < spilledAfter(advised))
        .filter(it -> it.ownSavesBytes() > 0 || spilledAfter(it) < usage.spilled())
        .ifPresent(it -> finding.otherWay(setInline(it)));
  }

  static int capacityIn(Prediction fixed) {
    return ((Change.Inline) fixed.changes().getFirst()).capacity();
  }

  static String lengthsCaution(Census census) {
    return census.baked()
        ? "These lengths are from before play. Check them in a capture of the running game."
        : "These lengths are of one frame, which may miss the peak. If you know the longest, use that.";
  }

  private static String chunksIn(Prediction fixed) {
    long before = fixed.touchedBefore().chunks();
    long after = fixed.touchedAfter().chunks();
    return Units.count(after, "chunk")
        + (after == before ? ", as now" : ", not " + Units.count(before));
  }
}
