package dev.chunkscope.analysis.grouping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Disjoint sets over the numbers from 0: union-find with path halving. */
public final class Groups {
  private final int[] parents;

  /** Starts with each number in a group of its own. */
  public Groups(int size) {
    parents = IntStream.range(0, size).toArray();
  }

  /** Makes one group of the groups of two numbers. */
  public void join(int a, int b) {
    parents[root(a)] = root(b);
  }

  /** Sorts items into the groups of their positions, in the order of each group's first. */
  public <T> List<List<T>> partition(List<T> items) {
    Map<Integer, List<T>> groups = new LinkedHashMap<>();
    for (int i = 0; i < items.size(); i++) {
      groups.computeIfAbsent(root(i), _ -> new ArrayList<>()).add(items.get(i));
    }
    return List.copyOf(groups.values());
  }

  private int root(int number) {
    int at = number;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
