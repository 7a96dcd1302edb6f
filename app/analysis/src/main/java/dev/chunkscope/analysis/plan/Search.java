package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.WhatIf;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Looks for the lightest combination. It starts from the findings' fixes and takes every move that
 * helps, then tries the moves that help only in pairs. Its limits count work and not time, so one
 * world always gives one plan.
 */
final class Search {
  private static final long MAX_WORK = 60_000_000;

  /** Pairs matter in small worlds, where a chunk is a large share, and there they cost little. */
  private static final long MAX_WORK_WITH_PAIRS = 8_000_000;

  private final Candidates candidates;
  private final SearchSpace space;
  private final Combination present;

  /** Switches that may pay only together: a cluster's shared types, its tags, and all of them. */
  private final Set<BitSet> groups = new LinkedHashSet<>();

  private Search(WhatIf world, Limits limits) {
    candidates = new Candidates(world, limits);
    space = new SearchSpace(candidates, world.census().rules());
    present = Combination.present(space);
    BitSet unshares = switchesThat(Change.Unshare.class::isInstance);
    groups.addAll(
        List.of(
            switchesThat(_ -> true),
            unshares,
            switchesThat(it -> !(it instanceof Change.Unshare))));
    for (Cluster cluster : space.clusters) {
      BitSet shared = (BitSet) cluster.switches.clone();
      BitSet tags = (BitSet) cluster.switches.clone();
      shared.and(unshares);
      tags.andNot(unshares);
      groups.addAll(List.of(shared, tags, cluster.switches));
    }
    groups.removeIf(group -> group.cardinality() < 2);
  }

  /** The fixes of the lightest combination that is found. */
  static List<Fix> run(WhatIf world, Limits limits) {
    Search search = new Search(world, limits);
    Combination advised = search.with(Fix.changesOf(limits.findingFixes));
    return search.fixesOf(search.improve(Combination.lighter(search.present, advised)));
  }

  private Combination with(List<Change> changes) {
    Combination made = present.with(switchesThat(changes::contains), true);
    for (int buffer = 0; buffer < candidates.buffers.size(); buffer++) {
      BufferOptions options = candidates.buffers.get(buffer);
      for (Change change : changes) {
        if (change instanceof Change.Inline inline
            && inline.type().equals(options.type)
            && options.optionOf(inline.capacity()) >= 0) {
          made = made.withOption(buffer, options.optionOf(inline.capacity()));
        }
      }
    }
    return made;
  }

  private Combination improve(Combination start) {
    Combination best = bySingleMoves(start);
    for (long was = Long.MAX_VALUE; best.weight < was && space.work < MAX_WORK; ) {
      was = best.weight;
      best = byBufferPairs(bySwitchPairs(byGroups(best)));
      best = best.weight < was ? bySingleMoves(best) : best;
    }
    return best;
  }

  private Combination bySingleMoves(Combination start) {
    Combination best = start;
    for (long was = Long.MAX_VALUE; best.weight < was && space.work < MAX_WORK; ) {
      was = best.weight;
      best = byBuffers(bySwitches(best, switchesThat(_ -> true)));
    }
    return best;
  }

  private Combination bySwitches(Combination start, BitSet switches) {
    Combination best = start;
    for (int number : switches.stream().toArray()) {
      best = space.work < MAX_WORK ? Combination.lighter(best, best.flipped(number)) : best;
    }
    return best;
  }

  private Combination byBuffers(Combination start) {
    Combination best = start;
    for (int buffer = 0; buffer < candidates.buffers.size(); buffer++) {
      best = Combination.lighter(best, best.withBestOption(buffer));
    }
    return best;
  }

  /** Turns a group on, and then off again those of it that do not pay. */
  private Combination byGroups(Combination start) {
    Combination best = start;
    int tried = 0;
    for (BitSet group : groups) {
      // The first three are the whole world's, which are worth more than the pairs.
      if (space.work < (tried++ < 3 ? MAX_WORK : MAX_WORK_WITH_PAIRS)) {
        Combination all = best.with(group, true);
        best =
            all.equals(best) ? best : Combination.lighter(best, byBuffers(bySwitches(all, group)));
      }
    }
    return best;
  }

  /** Flips one switch or two, and chooses the inline capacities anew. */
  private Combination bySwitchPairs(Combination start) {
    Combination best = start;
    for (int first = 0; first < candidates.switches.size(); first++) {
      for (int second = first; second >= 0 && space.work < MAX_WORK_WITH_PAIRS; second--) {
        if (space.reachOfSwitch.get(first).intersects(space.reachOfSwitch.get(second))) {
          Combination tried = best.flipped(first);
          best =
              Combination.lighter(best, byBuffers(second == first ? tried : tried.flipped(second)));
        }
      }
    }
    return best;
  }

  /** Tries each capacity of one buffer with the best of another that shares its chunks. */
  private Combination byBufferPairs(Combination start) {
    Combination best = start;
    for (int first = 0; first < candidates.buffers.size(); first++) {
      for (int second = 0; second < first; second++) {
        int options =
            space.reachOfBuffer.get(first).intersects(space.reachOfBuffer.get(second))
                ? candidates.buffers.get(first).columnBytes.length
                : 0;
        for (int option = 0; option < options && space.work < MAX_WORK_WITH_PAIRS; option++) {
          best = Combination.lighter(best, best.withOption(first, option).withBestOption(second));
        }
      }
    }
    return best;
  }

  /** A fix for each type, but for enableable tags, of which those that meet are one fix. */
  private List<Fix> fixesOf(Combination best) {
    List<BitSet> together = new ArrayList<>();
    for (int number : best.on().stream().toArray()) {
      BitSet group = new BitSet();
      group.set(number);
      for (BitSet other : List.copyOf(together)) {
        if (isEnableable(number)
            && isEnableable(other.nextSetBit(0))
            && space.reachOf(other).intersects(space.reachOfSwitch.get(number))) {
          group.or(other);
          together.remove(other);
        }
      }
      together.add(group);
    }
    List<Fix> fixes = new ArrayList<>();
    for (BitSet group : together) {
      List<Change> changes = group.stream().mapToObj(candidates.switches::get).toList();
      fixes.add(new Fix(changes, present.weight - present.with(group, true).weight));
    }
    for (int buffer = 0; buffer < candidates.buffers.size(); buffer++) {
      BufferOptions options = candidates.buffers.get(buffer);
      int option = best.optionOf(buffer);
      long trimmedAlready = options.presentBytes - options.weights[options.present];
      long alone = present.weight - present.withOption(buffer, option).weight + trimmedAlready;
      if (!options.changes(option).isEmpty()) {
        fixes.add(new Fix(options.changes(option), alone));
      }
    }
    return fixes;
  }

  private boolean isEnableable(int number) {
    return candidates.switches.get(number) instanceof Change.Enableable;
  }

  private BitSet switchesThat(Predicate<Change> test) {
    BitSet found = new BitSet();
    for (int number = 0; number < candidates.switches.size(); number++) {
      found.set(number, test.test(candidates.switches.get(number)));
    }
    return found;
  }
}
