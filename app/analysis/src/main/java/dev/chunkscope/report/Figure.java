package dev.chunkscope.report;

import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** The figures of a set of archetypes, each with the one name and definition that it has. */
public enum Figure {
  ARCHETYPES("archetypes", "Archetypes", "Distinct sets of component types."),
  ENTITIES("entities", "Entities", "The number of entities."),
  CHUNKS("chunks", "Chunks", "The blocks of memory that hold the entities, 16 KiB each as a rule."),
  ALLOCATED("allocatedBytes", "Allocated", "Chunks × chunk size."),
  USED("usedBytes", "Used", "Entities × entity bytes."),
  UNUSED(
      "unusedBytes", "Unused", "Unused slots × entity bytes: the figure that Unity calls Unused."),
  OVERHEAD(
      "overheadBytes",
      "Overhead",
      "Allocated − used − unused: headers, padding, and bytes that no slot can use."),
  UNUSED_SLOTS("unusedSlots", "Unused slots", "Chunks × capacity − entities."),
  SHARED_SPLIT(
      "sharedSplitChunks",
      "Split chunks",
      "Chunks that exist only because entities with different shared values cannot mix."),
  HOLES("holeChunks", "Hole chunks", "Chunks that compacting would free."),
  SPILLED(
      "spilledBuffers", "Spilled", "Buffers whose elements are on the heap, outside their chunk."),
  STRANDED("strandedBuffers", "Stranded", "Spilled buffers whose length would fit inline again."),
  HEAP(
      "heapBufferBytes",
      "Heap",
      "Capacity × element size, over the spilled buffers. Not part of Allocated.");

  /** The definition of {@link #fill}. */
  public static final String FILL = "Entities ÷ slots: how full the chunks are.";

  /** The definition of an archetype's capacity. */
  public static final String CAPACITY = "The entities that one chunk can hold.";

  /** The definition of an archetype's entity bytes. */
  public static final String ENTITY_BYTES = "What one entity takes in a chunk, its id included.";

  /** The definition of an archetype's segments. */
  public static final String SEGMENTS =
      "Distinct combinations of shared values. Each needs chunks of its own.";

  private final String key;
  private final String title;
  private final String definition;

  Figure(String key, String title, String definition) {
    this.key = key;
    this.title = title;
    this.definition = definition;
  }

  /** The share of the slots that hold an entity. */
  public static OptionalDouble fill(Totals totals) {
    if (totals.unusedSlots().isEmpty()) {
      return OptionalDouble.empty();
    }
    long slots = totals.entities() + totals.unusedSlots().getAsLong();
    return OptionalDouble.of((double) totals.entities() / Math.max(1, slots));
  }

  /** Its name in JSON and CSV. */
  public String key() {
    return key;
  }

  public String title() {
    return title;
  }

  public String definition() {
    return definition;
  }

  public OptionalLong of(Totals totals) {
    return switch (this) {
      case ARCHETYPES -> OptionalLong.of(totals.archetypes());
      case ENTITIES -> OptionalLong.of(totals.entities());
      case CHUNKS -> OptionalLong.of(totals.chunks());
      case ALLOCATED -> OptionalLong.of(totals.allocatedBytes());
      case USED -> totals.usedBytes();
      case UNUSED -> totals.unusedBytes();
      case OVERHEAD -> totals.overheadBytes();
      case UNUSED_SLOTS -> totals.unusedSlots();
      case SHARED_SPLIT -> totals.sharedSplitChunks();
      case HOLES -> totals.holeChunks();
      case SPILLED -> OptionalLong.of(totals.spilledBuffers());
      case STRANDED -> totals.strandedBuffers();
      case HEAP -> OptionalLong.of(totals.heapBufferBytes());
    };
  }

  /** A value of this figure, in its unit. */
  public String format(long value) {
    return switch (this) {
      case ALLOCATED, USED, UNUSED, OVERHEAD, HEAP -> Units.bytes(value);
      default -> Units.count(value);
    };
  }

  /** This figure of these totals, in its unit, or "unknown". */
  public String text(Totals totals) {
    return Formats.of(of(totals), this::format);
  }
}
