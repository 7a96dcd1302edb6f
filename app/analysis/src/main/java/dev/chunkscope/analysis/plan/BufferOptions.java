package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.whatif.BufferNeeds;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.census.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The inline capacities that a plan may give one buffer type, each with a trim where that pays.
 * Options are numbered by rising capacity.
 */
final class BufferOptions {
  final TypeInfo type;

  /** By option, what the buffer takes in a chunk for each entity. */
  final int[] columnBytes;

  /** By option, its spilled bytes and the weight of its edits. */
  final long[] weights;

  /** The option with the present capacity. */
  final int present;

  /** The spilled bytes with no change at all. */
  final long presentBytes;

  private final int[] capacities;
  private final boolean[] trims;

  BufferOptions(InlineSweep sweep, Limits limits, long editWeight) {
    type = sweep.usage().type();
    int least = limits.leastInline(type);
    capacities =
        sweep.steps().stream()
            .filter(
                step ->
                    step.equals(sweep.current())
                        || (step.inlineCapacity() >= least
                            && (step.equals(sweep.best()) || sweep.keepsMostInline(step))))
            .mapToInt(InlineSweep.Step::inlineCapacity)
            .toArray();
    present = optionOf(sweep.usage().inlineCapacity());
    presentBytes = sweep.usage().heapBytes();
    columnBytes =
        Arrays.stream(capacities).map(it -> InlineSweep.columnBytes(sweep.usage(), it)).toArray();
    weights = new long[capacities.length];
    trims = new boolean[capacities.length];
    boolean mayTrim = limits.allowTrim(type);
    BufferNeeds needs = sweep.needs();
    for (int option = 0; option < capacities.length; option++) {
      long spilled = needs.at(capacities[option]).bytes();
      long trimmed = needs.trimmedAt(capacities[option]).bytes() + editWeight;
      trims[option] = mayTrim && trimmed < spilled;
      weights[option] = (trims[option] ? trimmed : spilled) + (option == present ? 0 : editWeight);
    }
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
