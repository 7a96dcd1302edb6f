package dev.chunkscope.analysis.budget;

import java.util.List;

/**
 * How a world stands against a budget.
 *
 * @param limits the number of limits that were checked
 * @param breaches those that fail the check
 * @param waived those that a waiver excuses; each message ends with its reason
 */
public record Verdict(int limits, List<Breach> breaches, List<Breach> waived) {
  public boolean passes() {
    return breaches.isEmpty();
  }
}
