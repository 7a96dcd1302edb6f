package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.text.Units;

/** Buffers that have left their chunks for the heap, and left their inline space idle. */
final class BufferSpill extends BufferRule {
  /** Fewer spills than this cost too little to mention, whatever their share. */
  private static final int FEWEST_SPILLS = 100;

  @Override
  public RuleId id() {
    return RuleId.BUFFER_SPILL;
  }

  @Override
  boolean applies(InlineSweep sweep, boolean savesEnough) {
    BufferUsage usage = sweep.usage();
    boolean spilling =
        usage.spilled() >= FEWEST_SPILLS
            && InlineSweep.spillsTooOften(usage.inlineCapacity(), usage.spilled(), usage.buffers());
    return spilling || (savesEnough && sweep.best().inlineCapacity() >= usage.inlineCapacity());
  }

  @Override
  String complaint(String name, BufferUsage usage) {
    return "%s of %s %s buffers are on the heap%s."
        .formatted(
            Units.count(usage.spilled()),
            Units.count(usage.buffers()),
            name,
            usage.stranded() > 0
                ? ", and " + Units.count(usage.stranded()) + " of them would fit inline"
                : "");
  }

  @Override
  String cause() {
    return "A buffer that outgrows its inline capacity moves to the heap, and shrinking does not"
        + " bring it back. Every access then misses the cache, and its inline space lies idle.";
  }
}
