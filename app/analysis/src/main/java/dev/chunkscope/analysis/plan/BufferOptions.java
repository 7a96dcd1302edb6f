package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.BufferNeeds;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * The inline capacities that a plan may give one buffer type, each with a trim where that pays.
 * Options are numbered by rising capacity.
 */
final class BufferOptions {
  /** About what an allocator keeps beside each block, which the world's total does not show. */
  private static final int ALLOCATION_BYTES = 16;

  final TypeInfo type;

  /** By option, what the buffer takes in a chunk for each entity. */
  final int[] columnBytes;

  /** By option, its spilled bytes, and the weight of its new spills and its edits. */
  final long[] weights;

  /** The option with the present capacity. */
  final int present;

  /** The spilled bytes with no change at all. */
  final long presentBytes;

  private final int[] capacities;
  private final boolean[] trims;

  BufferOptions(InlineSweep sweep, Limits limits, long editWeight) {
    type = sweep.usage().type();
    BufferUsage usage = sweep.usage();
    BufferNeeds needs = sweep.needs();
    int least = limits.leastInline(type);
    boolean mayTrim = limits.allowTrim(type);
    Predicate<InlineSweep.Step> suitsAsItIs =
        step ->
            step.equals(sweep.current())
                || step.equals(sweep.best())
                || (sweep.keepsMostInline(step)
                    && paysForItsSpills(step.inlineCapacity(), needs, usage));
    // Room that a finding says to give up is no reason to keep a capacity from those that fit it.
    Predicate<InlineSweep.Step> suitsTrimmed =
        step ->
            limits.advisesTrim(type)
                && step.inlineCapacity() <= usage.longest()
                && InlineSweep.areFew(
                    needs.trimmedAt(step.inlineCapacity()).buffers(), usage.buffers());
    List<InlineSweep.Step> steps =
        sweep.steps().stream()
            .filter(step -> step.inlineCapacity() >= least || step.equals(sweep.current()))
            .filter(suitsAsItIs.or(suitsTrimmed))
            .toList();
    capacities = steps.stream().mapToInt(InlineSweep.Step::inlineCapacity).toArray();
    present = optionOf(usage.inlineCapacity());
    presentBytes = usage.heapBytes();
    columnBytes = Arrays.stream(capacities).map(it -> InlineSweep.columnBytes(usage, it)).toArray();
    weights = new long[capacities.length];
    trims = new boolean[capacities.length];
    for (int option = 0; option < capacities.length; option++) {
      long asItIs = weigh(needs.at(capacities[option]), usage);
      long trimmed = weigh(needs.trimmedAt(capacities[option]), usage) + editWeight;
      trims[option] = (mayTrim && trimmed < asItIs) || !suitsAsItIs.test(steps.get(option));
      weights[option] = (trims[option] ? trimmed : asItIs) + (option == present ? 0 : editWeight);
    }
  }

  /** Whether the bytes that a capacity can save make up for the buffers that it makes spill. */
  private static boolean paysForItsSpills(int capacity, BufferNeeds needs, BufferUsage now) {
    BufferNeeds.Spills spills = needs.at(capacity);
    long inlineRoom = (long) (now.inlineCapacity() - capacity) * now.elementBytes() * now.buffers();
    long more = spills.buffers() - now.spilled();
    return more <= 0
        || inlineRoom + now.heapBytes() - spills.bytes() >= more * InlineSweep.SPILL_WEIGHT_BYTES;
  }

  private static long weigh(BufferNeeds.Spills spills, BufferUsage now) {
    return spills.bytes() + Math.max(0, spills.buffers() - now.spilled()) * ALLOCATION_BYTES;
  }

  /** The option with this capacity; negative if there is none. */
  int optionOf(int capacity) {
    return Arrays.binarySearch(capacities, capacity);
  }

  List<Change> changes(int option) {
    List<Change> changes = new ArrayList<>();
    if (option != present) {
      changes.add(new Change.Inline(type, capacities[option]));
    }
    if (trims[option]) {
      changes.add(new Change.Trim(type));
    }
    return changes;
  }
}
