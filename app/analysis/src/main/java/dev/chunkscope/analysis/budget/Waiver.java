package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import java.util.Optional;

/**
 * Allows one rule's findings for one type or, with no subject, altogether.
 *
 * @param place where its subject was named, such as {@code budget.yaml:3}
 */
public record Waiver(String place, RuleId rule, Optional<String> subject, String reason) {}
