package dev.chunkscope.source.unity.scene;

import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.SharedTable;
import dev.chunkscope.source.unity.file.StoredArchetype;
import dev.chunkscope.source.unity.file.StoredType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which of a file's shared value slots belong to which chunk.
 *
 * <p>The file has one flat run of slots, and does not say how many shared types an archetype has.
 * But they are the last types before its chunk components, a type is shared everywhere or nowhere,
 * and a value names its type. A search under those rules nearly always finds one way to assign the
 * slots. Where it finds several, only what they agree on is kept.
 */
final class SharedSlots {
  private static final int MAX_SHARED_TYPES = 16;
  private static final long MIN_STEPS = 2_000_000;
  private static final long STEPS_PER_ITEM = 50;

  private final SharedTable table;
  private final List<StoredArchetype> archetypes;

  /** For each archetype, the hashes of its types but the chunk components, last first. */
  private final List<List<Long>> candidates = new ArrayList<>();

  private final Set<Long> valued = new HashSet<>();
  private final Map<Long, Boolean> decided;
  private final Deque<Long> guesses = new ArrayDeque<>();
  private final BitSet ambiguous = new BitSet();
  private final Set<Long> shared = new HashSet<>();
  private List<SlotRun> solution = List.of();
  private boolean solved;
  private long stepsLeft;

  /** An archetype's chunks each take {@code width} slots, from {@code start} on. */
  private record SlotRun(int start, int width, int guessesBefore) {}

  private SharedSlots(EntitiesFile file, Map<Long, Boolean> knownToBeShared) {
    table = file.shared();
    archetypes = file.archetypes();
    decided = new HashMap<>(knownToBeShared);
    table.values().forEach(value -> valued.add(value.type()));
    valued.forEach(type -> decided.put(type, true));
    stepsLeft = MIN_STEPS + STEPS_PER_ITEM * table.slots().size();
    for (StoredArchetype archetype : archetypes) {
      candidates.add(
          archetype.types().reversed().stream()
              .filter(type -> !type.chunkComponent())
              .map(StoredType::hash)
              .toList());
      stepsLeft += STEPS_PER_ITEM * archetype.types().size();
    }
  }

  /**
   * Assigns the slots; empty if there is no way to.
   *
   * @param knownToBeShared for each type whose kind is known, whether it is shared
   */
  static Optional<SharedSlots> assign(EntitiesFile file, Map<Long, Boolean> knownToBeShared) {
    SharedSlots slots = new SharedSlots(file, knownToBeShared);
    slots.search();
    if (slots.stepsLeft < 0) {
      slots.giveUp();
    }
    return slots.solved || slots.stepsLeft < 0 ? Optional.of(slots) : Optional.empty();
  }

  /** Whether the type is shared, however the slots are assigned. */
  boolean isShared(long type) {
    return shared.contains(type);
  }

  /** Whether the values of an archetype's chunks are beyond doubt. */
  boolean knows(int archetype) {
    return !ambiguous.get(archetype);
  }

  /** The slots of a chunk's values, but for those that are their type's default. */
  List<Integer> valuesOf(int archetype, int chunk) {
    return solution.isEmpty() ? List.of() : valuesOf(solution.get(archetype), chunk);
  }

  private List<Integer> valuesOf(SlotRun run, int chunk) {
    int first = run.start + chunk * run.width;
    return table.slots().subList(first, first + run.width).stream()
        .filter(slot -> slot != 0)
        .toList();
  }

  /** Depth first, on a stack of its own, because there may be 100,000 archetypes. */
  private void search() {
    long[] neededFrom = fewestSlotsFromEachArchetype();
    List<SlotRun> path = new ArrayList<>();
    SlotRun next = new SlotRun(0, 0, 0);
    while (stepsLeft-- >= 0) {
      int archetype = path.size();
      while (guesses.size() > next.guessesBefore) {
        decided.remove(guesses.pop());
      }
      boolean last = archetype == archetypes.size();
      long end = last ? next.start : next.start + (long) next.width * chunksOf(archetype);
      if (last && end == table.slots().size()) {
        keep(path);
      }
      if (last
          || next.width > widest(archetype)
          || end + neededFrom[archetype + 1] > table.slots().size()) {
        if (path.isEmpty()) {
          return;
        }
        next = wider(path.removeLast());
      } else if (kindsAgree(archetype, next.width) && valuesAgree(archetype, next)) {
        path.add(next);
        next = new SlotRun((int) end, 0, guesses.size());
      } else {
        next = wider(next);
      }
    }
  }

  private static SlotRun wider(SlotRun run) {
    return new SlotRun(run.start, run.width + 1, run.guessesBefore);
  }

  private long[] fewestSlotsFromEachArchetype() {
    long[] needed = new long[archetypes.size() + 1];
    for (int archetype = archetypes.size() - 1; archetype >= 0; archetype--) {
      int width = widest(archetype);
      while (width > 0 && !decided.getOrDefault(candidates.get(archetype).get(width - 1), false)) {
        width--;
      }
      needed[archetype] = needed[archetype + 1] + (long) width * chunksOf(archetype);
    }
    return needed;
  }

  /**
   * Takes the last {@code width} types to be shared and the others not, if nothing speaks against
   * it.
   */
  private boolean kindsAgree(int archetype, int width) {
    List<Long> types = candidates.get(archetype);
    for (int i = 0; i < types.size(); i++, stepsLeft--) {
      Boolean before = decided.putIfAbsent(types.get(i), i < width);
      if (before == null) {
        guesses.push(types.get(i));
      } else if (before != (i < width)) {
        return false;
      }
    }
    return true;
  }

  /** Whether each position holds values of one of the shared types, and no two of the same. */
  private boolean valuesAgree(int archetype, SlotRun run) {
    List<Long> unclaimed = new ArrayList<>(candidates.get(archetype).subList(0, run.width));
    for (int position = 0; position < run.width; position++) {
      Long owner = null;
      for (int chunk = 0; chunk < chunksOf(archetype); chunk++, stepsLeft--) {
        int slot = table.slots().get(run.start + chunk * run.width + position);
        if (slot != 0) {
          Long type = table.valueIn(slot).type();
          if (owner == null ? !unclaimed.remove(type) : !owner.equals(type)) {
            return false;
          }
          owner = type;
        }
      }
    }
    return true;
  }

  private void keep(List<SlotRun> found) {
    stepsLeft -= found.size() + decided.size();
    if (!solved) {
      solved = true;
      solution = List.copyOf(found);
      shared.addAll(decided.keySet());
    }
    shared.removeIf(type -> !decided.getOrDefault(type, false));
    for (int archetype = 0; archetype < found.size(); archetype++) {
      SlotRun first = solution.get(archetype);
      SlotRun other = found.get(archetype);
      boolean moved = first.start != other.start || first.width != other.width;
      for (int chunk = 0;
          moved && knows(archetype) && chunk < chunksOf(archetype);
          chunk++, stepsLeft--) {
        ambiguous.set(archetype, !valuesOf(first, chunk).equals(valuesOf(other, chunk)));
      }
    }
  }

  /** An archetype none of whose types has a value in the file is one segment all the same. */
  private void giveUp() {
    guesses.forEach(decided::remove);
    shared.clear();
    decided.keySet().stream()
        .filter(type -> decided.getOrDefault(type, false))
        .forEach(shared::add);
    solution = List.of();
    for (int archetype = 0; archetype < archetypes.size(); archetype++) {
      ambiguous.set(archetype, candidates.get(archetype).stream().anyMatch(valued::contains));
    }
  }

  private int widest(int archetype) {
    return Math.min(MAX_SHARED_TYPES, candidates.get(archetype).size());
  }

  private int chunksOf(int archetype) {
    return archetypes.get(archetype).chunks().size();
  }
}
