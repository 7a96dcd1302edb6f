package dev.chunkscope.analysis.diff;

import dev.chunkscope.census.ArchetypeInfo;
import java.util.ArrayList;
import java.util.List;

/** Archetypes of two censuses that hold the same entities. One side may be empty. */
record Pair(List<ArchetypeInfo> before, List<ArchetypeInfo> after) {
  Pair() {
    this(new ArrayList<>(1), new ArrayList<>(1));
  }

  boolean hasBothSides() {
    return !before.isEmpty() && !after.isEmpty();
  }
}
