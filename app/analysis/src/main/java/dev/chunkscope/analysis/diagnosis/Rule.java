package dev.chunkscope.analysis.diagnosis;

import java.util.List;
import java.util.Optional;

/** One way in which a world can waste memory or time. */
interface Rule {
  /** Why the rule cannot judge all of this world, if it cannot. */
  Optional<Gap> lacks(RuleContext context);

  /** A finding for each cause, among the archetypes that it can judge. */
  List<Finding> examine(RuleContext context);
}
