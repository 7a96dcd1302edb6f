package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.text.Units;

/** An inline capacity far above the lengths seen, which every entity pays for. */
final class BufferOversized extends BufferRule {
  @Override
  public RuleId id() {
    return RuleId.BUFFER_OVERSIZED;
  }

  @Override
  boolean applies(InlineSweep sweep, boolean savesEnough) {
    return savesEnough && sweep.best().inlineCapacity() < sweep.usage().inlineCapacity();
  }

  @Override
  String complaint(String name, BufferUsage usage) {
    return "%s keeps room for %s in every entity, and the median length is %s."
        .formatted(
            name, Units.count(usage.inlineCapacity(), "element"), Units.count(usage.median()));
  }

  @Override
  String cause() {
    return "Inline space is set aside for every entity, used or not, so fewer entities fit a chunk.";
  }
}
