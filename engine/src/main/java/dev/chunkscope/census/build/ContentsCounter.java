package dev.chunkscope.census.build;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.Map;

/** Counts how often each type's contents repeat, telling them apart by a 64-bit hash. */
public final class ContentsCounter {
  /** A type with more distinct values than this is given up, which bounds the memory used. */
  private static final int MAX_DISTINCT = 100_000;

  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private static final class Value {
    final long bytes;
    final boolean zero;
    long entities;

    Value(long bytes, boolean zero) {
      this.bytes = bytes;
      this.zero = zero;
    }
  }

  private final Map<String, Map<Long, Value>> byType = new HashMap<>();

  /** Whether a type's contents are worth comparing: the game's own, and large or a buffer. */
  public static boolean counts(TypeInfo type) {
    return !type.isBuiltIn()
        && (type.is(ComponentKind.BUFFER)
            || (type.is(ComponentKind.DATA)
                && type.size().orElse(0) >= ValueFacts.MIN_LARGE_BYTES));
  }

  /** Counts one entity's component, or the elements of its buffer. */
  public void add(TypeInfo type, MemorySegment memory, long offset, long bytes) {
    Map<Long, Value> values = byType.computeIfAbsent(type.name(), _ -> new HashMap<>());
    if (values.size() > MAX_DISTINCT) {
      return;
    }
    long hash = bytes;
    long bits = 0;
    for (long at = 0; at < bytes; ) {
      boolean whole = bytes - at >= Long.BYTES;
      long word =
          whole
              ? memory.get(ValueLayout.JAVA_LONG_UNALIGNED, offset + at)
              : memory.get(ValueLayout.JAVA_BYTE, offset + at);
      hash = (hash ^ word) * MULTIPLIER;
      hash ^= hash >>> 32;
      bits |= word;
      at += whole ? Long.BYTES : 1;
    }
    boolean zero = bits == 0;
    values.computeIfAbsent(hash, _ -> new Value(bytes, zero)).entities++;
  }

  /** The contents of each type that was not given up, and is not zero everywhere. */
  public Map<String, ValueFacts.Contents> contents() {
    Map<String, ValueFacts.Contents> contents = new HashMap<>();
    byType.forEach(
        (type, values) -> {
          long entities = 0;
          long distinctBytes = 0;
          Value commonest = new Value(0, true);
          for (Value value : values.values()) {
            entities += value.entities;
            distinctBytes += value.bytes;
            if (!value.zero && value.entities > commonest.entities) {
              commonest = value;
            }
          }
          if (values.size() <= MAX_DISTINCT && !commonest.zero) {
            contents.put(
                type,
                new ValueFacts.Contents(
                    entities, values.size(), distinctBytes, commonest.entities, commonest.bytes));
          }
        });
    return contents;
  }
}
