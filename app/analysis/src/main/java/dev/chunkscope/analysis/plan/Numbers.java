package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.TypeInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a type among the candidates. A number is negative where the type has no such change. */
final class Numbers {
  /** A tag that may change, with the numbers of the switches that name it. */
  record Tag(int number, int oneValue, int enableable) {
    IntStream switches() {
      return IntStream.of(oneValue, enableable).filter(number -> number >= 0);
    }
  }

  private final Map<String, Integer> buffers = new HashMap<>();
  private final Map<String, Integer> unshares = new HashMap<>();
  private final Map<String, Tag> tags = new HashMap<>();

  Numbers(Candidates candidates) {
    candidates.buffers.forEach(buffer -> buffers.put(buffer.type.name(), buffers.size()));
    for (int number = 0; number < candidates.switches.size(); number++) {
      Change change = candidates.switches.get(number);
      for (TypeInfo type : change.types()) {
        Tag tag = tags.getOrDefault(type.name(), new Tag(tags.size(), -1, -1));
        switch (change) {
          case Change.Unshare _ -> unshares.put(type.name(), number);
          case Change.OneValue _ ->
              tags.put(type.name(), new Tag(tag.number, number, tag.enableable));
          default -> tags.put(type.name(), new Tag(tag.number, tag.oneValue, number));
        }
      }
    }
  }

  int ofBuffer(TypeInfo type) {
    return buffers.getOrDefault(type.name(), -1);
  }

  int ofUnshare(TypeInfo type) {
    return unshares.getOrDefault(type.name(), -1);
  }

  Optional<Tag> ofTag(TypeInfo type) {
    return Optional.ofNullable(tags.get(type.name()));
  }
}
