package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.diagnosis.Advice;
import dev.chunkscope.analysis.whatif.Change;
import java.util.List;
import java.util.Optional;

/**
 * Changes that are made together.
 *
 * @param aloneBytes about what they save if nothing else changes
 * @param advice a finding's own words and edits, where the changes alone do not tell what to do
 */
record Fix(List<Change> changes, long aloneBytes, Optional<Advice> advice) {
  Fix(List<Change> changes, long aloneBytes) {
    this(changes, aloneBytes, Optional.empty());
  }

  static List<Change> changesOf(List<Fix> fixes) {
    return fixes.stream().flatMap(fix -> fix.changes.stream()).toList();
  }

  boolean compacts() {
    return changes.stream().anyMatch(Change.Compact.class::isInstance);
  }
}
