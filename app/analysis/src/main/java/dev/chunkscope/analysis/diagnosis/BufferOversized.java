package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.InlineSweep.Step;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An inline capacity far above the lengths seen, which every entity pays for. */
final class BufferOversized implements Rule {
  @Override
  public Optional<Gap> lacks(RuleContext context) {
    return context.unknownLengths();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    return context
        .buffersThatMayShrink()
        .filter(usage -> usage.inlineCapacity() > 0 && !usage.type().isBuiltIn())
        .filter(usage -> !BufferSpill.isSpilling(usage))
        .flatMap(usage -> context.sweep(usage).stream())
        .flatMap(sweep -> examine(context, sweep).stream())
        .toList();
  }

  private static Optional<Finding> examine(RuleContext context, InlineSweep sweep) {
    BufferUsage usage = sweep.usage();
    // Entities that come and go would each pay for a spill, so theirs must stay inline.
    Step step =
        BufferChurn.isShortLived(context, usage.type())
            ? sweep.fewSpills().orElse(sweep.current())
            : sweep.best();
    InlineAdvice advice = new InlineAdvice(context, sweep);
    if (step.inlineCapacity() >= usage.inlineCapacity() || !advice.isWorthIt(step)) {
      return Optional.empty();
    }
    FindingBuilder finding =
        advice
            .start(RuleId.BUFFER_OVERSIZED)
            .blame(context.blame.forEntitiesIn(usage.archetypes()))
            .cause(
                "Inline room is set aside for every entity, used or not, so fewer entities fit a chunk.");
    advice.offer(finding, step, Stream.of(sweep.fewSpills()));
    String complaint =
        "Each %s keeps room for %s, and %s."
            .formatted(
                advice.name(),
                Units.count(usage.inlineCapacity(), "element"),
                usage.longest() == 0
                    ? "all are empty"
                    : usage.median() == 0
                        ? "most are empty"
                        : "most hold no more than " + Units.count(usage.median()));
    return Optional.of(advice.finish(finding, complaint, step));
  }
}
