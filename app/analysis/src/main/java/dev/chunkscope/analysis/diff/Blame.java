package dev.chunkscope.analysis.diff;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.Profile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Which system made the chunks that a world gained between two of its frames. */
final class Blame {
  /** Net chunks, by archetype id and then by system. */
  private final Map<String, Map<String, Long>> netChunks = new HashMap<>();

  /** Knows nothing unless the second census is a later frame of the first one's world. */
  Blame(Census before, Census after) {
    if (!before.name().equals(after.name()) || before.frame() >= after.frame()) {
      return;
    }
    // A profile covers the frames that were watched; a saved world has only its last few.
    Optional<Activity> watched = Profile.of(after).map(Profile::activity);
    watched.or(after::activity).ifPresent(activity -> add(activity, 1));
    Profile.of(before)
        .map(Profile::activity)
        .filter(
            earlier ->
                watched.isPresent()
                    && before.frame() - earlier.frames() == after.frame() - watched.get().frames())
        .ifPresent(earlier -> add(earlier, -1));
  }

  /** The system that added the most chunks to these archetypes, if any added some. */
  Optional<String> of(List<ArchetypeInfo> archetypes) {
    Map<String, Long> bySystem = new TreeMap<>();
    for (ArchetypeInfo archetype : archetypes) {
      netChunks
          .getOrDefault(archetype.id(), Map.of())
          .forEach((system, chunks) -> bySystem.merge(system, chunks, Long::sum));
    }
    return bySystem.entrySet().stream()
        .filter(entry -> entry.getValue() > 0)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private void add(Activity activity, int sign) {
    for (Activity.Flow flow : activity.flows()) {
      netChunks
          .computeIfAbsent(flow.archetype(), _ -> new HashMap<>())
          .merge(flow.system(), sign * flow.netChunks(), Long::sum);
    }
  }
}
