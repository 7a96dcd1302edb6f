package dev.chunkscope.analysis.columns;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The smallest change of one column that moves a layout's capacity, each way.
 *
 * @param up the fewest bytes to cut for a higher capacity; empty at the cap, or if no single column
 *     is large enough
 * @param down the fewest bytes to add for a lower capacity; empty if nothing fits already
 */
public record CapacitySteps(Optional<Step> up, Optional<Step> down) {
  /**
   * A change to one column.
   *
   * @param column its number among the given sizes; one past the last for a new column
   * @param bytes the bytes per entity that it loses or gains, always positive
   * @param capacity the capacity after the change; 0 if no entity would fit
   */
  public record Step(int column, int bytes, int capacity) {}

  /** The steps of an archetype whose sizes are known. Columns are numbered as its types. */
  public static Optional<CapacitySteps> of(ChunkRules rules, ArchetypeInfo archetype) {
    return archetype.layout().map(layout -> of(rules, capOf(archetype.types()), sizesOf(layout)));
  }

  /** The steps of these columns, under a cap that may be {@link ChunkRules#NO_CAP}. */
  public static CapacitySteps of(ChunkRules rules, int maxPerChunk, int... sizes) {
    int[] columns = Arrays.copyOf(sizes, sizes.length + 1);
    ToIntFunction<int[]> capacityOf = tried -> rules.layOut(maxPerChunk, tried).capacity();
    int now = capacityOf.applyAsInt(columns);
    List<Step> ups = new ArrayList<>();
    List<Step> downs = new ArrayList<>();
    Set<Integer> tried = new HashSet<>();
    for (int column = 0; column < columns.length; column++) {
      // A tag or a shared type has no column that could grow.
      if (column == sizes.length
          ? tried.isEmpty()
          : sizes[column] > 0 && tried.add(sizes[column])) {
        search(columns, column, -1, columns[column], now, capacityOf).ifPresent(ups::add);
        search(columns, column, 1, now == 0 ? 0 : rules.bodyBytes() + 1, now, capacityOf)
            .ifPresent(downs::add);
      }
    }
    Comparator<Step> fewestBytes = Comparator.comparingInt(Step::bytes);
    return new CapacitySteps(ups.stream().min(fewestBytes), downs.stream().min(fewestBytes));
  }

  /** The cap that these types put on a chunk's capacity. */
  public static int capOf(List<? extends TypeInfo> types) {
    int cap = ChunkRules.NO_CAP;
    for (TypeInfo type : types) {
      cap = Math.min(cap, type.maxPerChunk().orElse(cap));
    }
    return cap;
  }

  private static int[] sizesOf(ChunkLayout layout) {
    return IntStream.range(0, layout.columns()).map(layout::size).toArray();
  }

  /** Capacity only falls as a column grows, so bisection finds the first change. */
  private static Optional<Step> search(
      int[] sizes, int column, int sign, int most, int now, ToIntFunction<int[]> capacityOf) {
    int[] tried = sizes.clone();
    IntUnaryOperator capacityAfter =
        bytes -> {
          tried[column] = sizes[column] + sign * bytes;
          return capacityOf.applyAsInt(tried);
        };
    if (capacityAfter.applyAsInt(most) == now) {
      return Optional.empty();
    }
    int same = 0;
    int changed = most;
    while (changed - same > 1) {
      int middle = (same + changed) >>> 1;
      if (capacityAfter.applyAsInt(middle) == now) {
        same = middle;
      } else {
        changed = middle;
      }
    }
    return Optional.of(new Step(column, changed, capacityAfter.applyAsInt(changed)));
  }
}
