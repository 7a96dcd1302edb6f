package dev.chunkscope.analysis.budget;

import dev.chunkscope.text.Units;
import java.util.ArrayList;
import java.util.List;

/**
 * How a world stands against a budget.
 *
 * @param limits the number of limits that apply to it
 * @param breaches those that fail the check
 * @param waived those that a waiver allows; each message ends with its reason
 * @param unchecked why lines of the budget could not be checked, each with its place
 */
public record Verdict(
    String world, int limits, List<Breach> breaches, List<Breach> waived, List<String> unchecked) {
  /** Whether every limit was checked, and holds. */
  public boolean passes() {
    return breaches.isEmpty() && unchecked.isEmpty();
  }

  /** A line for each breach and waiver, and one that sums up. It leaves out {@link #unchecked}. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    breaches.forEach(it -> lines.add(it.place() + ": " + it.limit() + ": " + it.message()));
    waived.forEach(it -> lines.add(it.place() + ": " + it.limit() + " (waived): " + it.message()));
    String notChecked =
        Units.count(unchecked.size(), "line") + " of the budget could not be checked.";
    if (breaches.isEmpty()) {
      lines.add(
          passes()
              ? "%s is within budget: %s checked.".formatted(world, Units.count(limits, "limit"))
              : "%s has no verdict: %s".formatted(world, notChecked));
    } else {
      String over =
          "%s is over budget: %s.".formatted(world, Units.count(breaches.size(), "failure"));
      lines.add(unchecked.isEmpty() ? over : over + " " + notChecked);
    }
    return lines;
  }
}
