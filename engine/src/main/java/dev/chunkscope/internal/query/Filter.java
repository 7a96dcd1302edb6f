package dev.chunkscope.internal.query;

import dev.chunkscope.internal.store.StoredType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Which chunks of the matching archetypes a query wants. The query requires all the types here.
 *
 * @param shared the value that each of these shared types must have
 * @param changed if there are any, at least one must have changed since the system last ran
 */
public record Filter(Map<StoredType, Object> shared, List<StoredType> changed) {
  public static final Filter EVERYTHING = new Filter(Map.of(), List.of());

  public Filter withShared(StoredType type, Object value) {
    Map<StoredType, Object> more = new LinkedHashMap<>(shared);
    more.put(type, value);
    return new Filter(more, changed);
  }

  public Filter withChanged(StoredType type) {
    return new Filter(shared, Stream.concat(changed.stream(), Stream.of(type)).toList());
  }
}
