package dev.chunkscope.analysis.figure;

import dev.chunkscope.census.ArchetypeInfo;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** How many chunks are how full, in tenths of their capacity. */
public final class FillSteps {
  /** The chunks that are over {@code from} full, and at most {@code to}. Both are shares. */
  public record Step(double from, double to, long chunks) {}

  private static final int STEPS = 10;

  private FillSteps() {}

  /** Counts the chunks whose capacity is known. Empty if there are none. */
  public static List<Step> of(Collection<ArchetypeInfo> archetypes) {
    long[] chunks = new long[STEPS];
    for (ArchetypeInfo archetype : archetypes) {
      int capacity = archetype.capacity().orElse(0);
      for (int chunk = 0; capacity > 0 && chunk < archetype.chunks(); chunk++) {
        chunks[(int) Math.ceilDiv((long) archetype.entitiesIn(chunk) * STEPS, capacity) - 1]++;
      }
    }
    return IntStream.range(0, Arrays.stream(chunks).sum() == 0 ? 0 : STEPS)
        .mapToObj(step -> new Step((double) step / STEPS, (step + 1.0) / STEPS, chunks[step]))
        .toList();
  }
}
