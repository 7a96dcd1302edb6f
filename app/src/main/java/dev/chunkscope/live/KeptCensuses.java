package dev.chunkscope.live;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import java.util.ArrayList;
import java.util.List;

/** The censuses that the timeline can go back to: dense near the present, sparser further back. */
final class KeptCensuses {
  /** Scrubbing cannot tell more apart, and a list of them must stay usable. */
  private static final int MOST = 500;

  private record Kept(Census census, long bytes) {}

  private final List<Kept> kept = new ArrayList<>();
  private final long budget;
  private long bytes;

  KeptCensuses(long budget) {
    this.budget = budget;
  }

  /** Keeps a census, in place of any earlier one of the same frame. The newest always stays. */
  void add(Census census) {
    if (!kept.isEmpty() && kept.getLast().census().frame() == census.frame()) {
      bytes -= kept.removeLast().bytes();
    }
    kept.add(new Kept(census, estimate(census)));
    bytes += kept.getLast().bytes();
    while (kept.size() > 1 && (bytes > budget || kept.size() > MOST)) {
      bytes -= kept.remove(leastMissed()).bytes();
    }
  }

  List<Census> list() {
    return kept.stream().map(Kept::census).toList();
  }

  long bytes() {
    return bytes;
  }

  /** The one whose loss leaves the smallest gap for its age. The first goes last of all. */
  private int leastMissed() {
    long now = frameAt(kept.size() - 1);
    int least = 0;
    double smallest = Double.MAX_VALUE;
    for (int i = 1; i < kept.size() - 1; i++) {
      double gap = (frameAt(i + 1) - frameAt(i - 1)) / Math.sqrt((double) (now - frameAt(i)));
      if (gap < smallest) {
        smallest = gap;
        least = i;
      }
    }
    return least;
  }

  private long frameAt(int index) {
    return kept.get(index).census().frame();
  }

  /** Heap bytes, on the high side: as if it shared nothing, and every index of it were built. */
  private static long estimate(Census census) {
    long total = 2_048 + 200L * census.sharedValues().size();
    for (ArchetypeInfo archetype : census.archetypes()) {
      total += 480 + 12L * archetype.chunks() + 96L * archetype.segments().orElse(0);
      total += archetype.buffers().stream().mapToLong(it -> 64 + 40L * it.groups().size()).sum();
    }
    return total
        + census
            .activity()
            .map(it -> it.frames() * (96 + 64L * (it.counters().size() + it.queries().size())))
            .orElse(0L);
  }
}
