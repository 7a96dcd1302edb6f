package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** An inline capacity far above the lengths seen, which every entity pays for. */
final class BufferOversized implements Rule {
  @Override
  public Optional<String> lacks(RuleContext context) {
    return context.unknownLengths();
  }

  @Override
  public List<Finding> examine(RuleContext context) {
    return context.buffersWithoutAdvice().stream()
        .filter(usage -> !usage.type().isBuiltIn() && !BufferSpill.isSpilling(usage))
        .filter(usage -> usage.inlineCapacity() > 0)
        .flatMap(usage -> context.sweep(usage).stream())
        .flatMap(sweep -> examine(context, sweep).stream())
        .toList();
  }

  private static Optional<Finding> examine(RuleContext context, InlineSweep sweep) {
    BufferUsage usage = sweep.usage();
    // Entities that come and go would each pay for a spill, so theirs must stay inline.
    InlineSweep.Step step =
        BufferChurn.isShortLived(context, usage.type())
            ? sweep.fewSpills().orElse(sweep.current())
            : sweep.best();
    if (step.inlineCapacity() >= usage.inlineCapacity()
        || sweep.current().totalBytes() - step.totalBytes() < RuleContext.MIN_SAVING) {
      return Optional.empty();
    }
    BufferFindings buffers = new BufferFindings(context, usage);
    return buffers
        .withInline(step.inlineCapacity())
        .filter(context::isWorthIt)
        .map(fixed -> finding(context, sweep, buffers, fixed));
  }

  private static Finding finding(
      RuleContext context, InlineSweep sweep, BufferFindings buffers, Prediction fixed) {
    BufferUsage usage = sweep.usage();
    FindingBuilder finding =
        buffers
            .start(RuleId.BUFFER_OVERSIZED)
            .reaching(fixed.touched())
            .blame(context.activity.entityAddersIn(usage.archetypes()))
            .cause(
                "Inline room is set aside for every entity, used or not, so fewer entities fit a chunk.");
    sweep.fewSpills().ifPresent(step -> buffers.offer(finding, step.inlineCapacity(), fixed));
    return finding.build(
        "Every %s buffer keeps room for %s, and half of them hold %s. An inline capacity of %s %s."
            .formatted(
                buffers.name(),
                Units.count(usage.inlineCapacity(), "element"),
                usage.median() == 0 ? "none" : "at most " + Units.count(usage.median()),
                Units.count(BufferFindings.capacityIn(fixed)),
                Phrases.saving(fixed.ownSavesBytes())),
        buffers.setInline(fixed));
  }
}
