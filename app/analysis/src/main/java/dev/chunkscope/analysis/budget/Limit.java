package dev.chunkscope.analysis.budget;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.input.Node;

/** One line of a budget. Each keeps its place in the file, for breaches and errors. */
sealed interface Limit {
  Node at();

  record MaxAllocated(Node at, long bytes) implements Limit {}

  record MaxChunks(Node at, long chunks) implements Limit {}

  record MinCapacity(Node at, int capacity) implements Limit {}

  /** Its node is the type's name. */
  record MaxSharedValues(Node at, long values) implements Limit {}

  /** Its node is the type's name. */
  record MaxSpillPercent(Node at, double percent) implements Limit {}

  record MaxGrowthPercent(Node at, double percent) implements Limit {}

  record Forbid(Node at, RuleId rule) implements Limit {}
}
