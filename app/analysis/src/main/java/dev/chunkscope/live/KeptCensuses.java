package dev.chunkscope.live;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The censuses that the timeline can go back to: dense near the present, sparser further back. */
final class KeptCensuses {
  /** Scrubbing cannot tell more apart, and a list of them must stay usable. */
  private static final int MOST = 500;

  /** Neighbours share the activity of the recent frames that both cover, so that is apart. */
  private record Kept(Census census, long ownBytes, long recentFrames, long bytesAFrame) {}

  private final List<Kept> kept = new ArrayList<>();
  private final long budget;

  KeptCensuses(long budget) {
    this.budget = budget;
  }

  /** Keeps a census, in place of any earlier one of the same frame. The newest always stays. */
  void add(Census census) {
    if (!kept.isEmpty() && kept.getLast().census().frame() == census.frame()) {
      kept.removeLast();
    }
    kept.add(weigh(census));
    while (kept.size() > 1 && (bytes() > budget || kept.size() > MOST)) {
      kept.remove(leastMissed());
    }
  }

  List<Census> list() {
    return kept.stream().map(Kept::census).toList();
  }

  long bytes() {
    long total = 0;
    long before = 0;
    for (Kept one : kept) {
      total +=
          one.ownBytes + one.bytesAFrame * Math.min(one.recentFrames, one.census.frame() - before);
      before = one.census.frame();
    }
    return total;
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

  /** Heap bytes, on the high side: as if it shared no archetype, and all its indexes were built. */
  private static Kept weigh(Census census) {
    long total = 2_048 + 200L * census.sharedValues().size();
    for (ArchetypeInfo archetype : census.archetypes()) {
      total += 480 + 12L * archetype.chunks() + 96L * archetype.segments().orElse(0);
      total += archetype.buffers().stream().mapToLong(it -> 64 + 40L * it.groups().size()).sum();
    }
    Optional<Activity> recent = census.activity();
    return new Kept(
        census,
        total,
        recent.map(Activity::frames).orElse(0L),
        recent.map(it -> 96 + 64L * (it.counters().size() + it.queries().size())).orElse(0L));
  }
}
