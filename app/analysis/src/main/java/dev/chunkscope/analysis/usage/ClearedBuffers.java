package dev.chunkscope.analysis.usage;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import java.util.List;

/**
 * Buffer types that queries use, and that are empty on every entity. A game fills and clears these
 * within a frame, as it does with hits or events, so their lengths tell nothing of the room that
 * they need.
 *
 * @param queries those that use them
 */
public record ClearedBuffers(List<BufferUsage> usages, List<Activity.QueryWalk> queries) {
  public static ClearedBuffers in(Census census) {
    List<Activity.QueryWalk> all = census.activity().map(Activity::queries).orElse(List.of());
    List<BufferUsage> usages =
        (all.isEmpty() ? List.<BufferUsage>of() : BufferUsage.of(census))
            .stream()
                .filter(it -> it.longest() == 0 && all.stream().anyMatch(query -> uses(query, it)))
                .toList();
    return new ClearedBuffers(
        usages,
        all.stream().filter(query -> usages.stream().anyMatch(it -> uses(query, it))).toList());
  }

  public boolean include(TypeInfo type) {
    return usages.stream().anyMatch(it -> it.type().name().equals(type.name()));
  }

  private static boolean uses(Activity.QueryWalk query, BufferUsage usage) {
    return query.types().contains(usage.type().name());
  }
}
