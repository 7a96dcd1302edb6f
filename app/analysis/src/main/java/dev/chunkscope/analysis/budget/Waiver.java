package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.input.Node;
import java.util.Optional;

/** Excuses one rule for one type or, with no subject, altogether. */
record Waiver(RuleId rule, Optional<Node> subject, String reason) {}
