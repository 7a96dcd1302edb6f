package dev.chunkscope.analysis.figure;

import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.text.Units;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * Everything that is counted of archetypes and worlds, but for the {@linkplain
 * dev.chunkscope.analysis.ledger.Cause causes}. A figure is empty where the source cannot give it,
 * and where it does not apply: several archetypes have no one capacity.
 */
public enum Figure {
  TOTAL(
      "totalBytes",
      "Total",
      Unit.BYTES,
      "Chunks and spilled buffers. A whole world's total has its blobs and native lists too."),
  ARCHETYPES("archetypes", "Archetypes", Unit.COUNT, "Distinct sets of component types."),
  ENTITIES("entities", "Entities", Unit.COUNT, "The number of entities."),
  CHUNKS(
      "chunks",
      "Chunks",
      Unit.COUNT,
      "The blocks of memory that hold the entities, 16 KiB each as a rule."),
  FILL("fill", "Fill", Unit.MILLIONTHS, "Entities ÷ slots: how full the chunks are."),
  ALLOCATED("allocatedBytes", "Allocated", Unit.BYTES, "Chunks × chunk size."),
  USED("usedBytes", "Used", Unit.BYTES, "Entities × entity bytes."),
  UNUSED(
      "unusedBytes",
      "Unused",
      Unit.BYTES,
      "Unused slots × entity bytes: the figure that Unity calls Unused."),
  OVERHEAD(
      "overheadBytes",
      "Overhead",
      Unit.BYTES,
      "Allocated − used − unused: the bytes that no slot can use, which Unity does not show."),
  UNUSED_SLOTS("unusedSlots", "Unused slots", Unit.COUNT, "Chunks × capacity − entities."),
  SHARED_SPLIT(
      "sharedSplitChunks",
      "Split chunks",
      Unit.COUNT,
      "Chunks that exist only because entities with different shared values cannot mix."),
  HOLES("holeChunks", "Hole chunks", Unit.COUNT, "Chunks that compacting would free."),
  SPILLED("spilledBuffers", "Spilled", Unit.COUNT, "Buffers whose elements have left their chunk."),
  STRANDED(
      "strandedBuffers",
      "Stranded",
      Unit.COUNT,
      "Spilled buffers whose length would fit inline again."),
  SPILLED_BYTES(
      "heapBufferBytes",
      "Spilled bytes",
      Unit.BYTES,
      "Capacity × element size, over the spilled buffers: spilled data and spare capacity."),
  CAPACITY("capacity", "Capacity", Unit.COUNT, "The entities that one chunk can hold."),
  ENTITY_BYTES(
      "entityBytes",
      "Entity bytes",
      Unit.BYTES,
      "What one entity takes in a chunk, its id included."),
  SEGMENTS(
      "segments",
      "Segments",
      Unit.COUNT,
      "Distinct combinations of shared values. Each needs chunks of its own."),
  COMPONENTS("components", "Components", Unit.COUNT, "The types, without the entity id."),
  FRAME("frame", "Frame", Unit.COUNT, "The number of frames that the world has run."),
  POOLED(
      "pooledBytes",
      "Pooled",
      Unit.BYTES,
      "Chunks that were freed, and are kept for reuse. They are not part of the total.");

  /** What a figure's number counts. */
  public enum Unit {
    COUNT,
    BYTES,
    /** A share, which is shown as a percentage. */
    MILLIONTHS
  }

  private static final double MILLION = 1e6;

  private final String key;
  private final String title;
  private final Unit unit;
  private final String definition;

  Figure(String key, String title, Unit unit, String definition) {
    this.key = key;
    this.title = title;
    this.unit = unit;
    this.definition = definition;
  }

  /** The share of the slots that hold an entity, from 0 to 1. */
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

  /** Its name on screen. */
  public String title() {
    return title;
  }

  public Unit unit() {
    return unit;
  }

  public String definition() {
    return definition;
  }

  /** Whether only a single archetype has it. */
  public boolean isOfOneArchetype() {
    return this == CAPACITY || this == ENTITY_BYTES || this == SEGMENTS || this == COMPONENTS;
  }

  /** This figure of a set of archetypes. */
  public OptionalLong of(Totals totals) {
    return switch (this) {
      case TOTAL -> OptionalLong.of(WorldLedger.totalBytes(totals));
      case ARCHETYPES -> OptionalLong.of(totals.archetypes());
      case ENTITIES -> OptionalLong.of(totals.entities());
      case CHUNKS -> OptionalLong.of(totals.chunks());
      case FILL -> fill(totals).stream().mapToLong(share -> (long) (share * MILLION)).findAny();
      case ALLOCATED -> OptionalLong.of(totals.allocatedBytes());
      case USED -> totals.usedBytes();
      case UNUSED -> totals.unusedBytes();
      case OVERHEAD -> totals.overheadBytes();
      case UNUSED_SLOTS -> totals.unusedSlots();
      case SHARED_SPLIT -> totals.sharedSplitChunks();
      case HOLES -> totals.holeChunks();
      case SPILLED -> OptionalLong.of(totals.spilledBuffers());
      case STRANDED -> totals.strandedBuffers();
      case SPILLED_BYTES -> OptionalLong.of(totals.heapBufferBytes());
      case CAPACITY, ENTITY_BYTES, SEGMENTS, COMPONENTS, FRAME, POOLED -> OptionalLong.empty();
    };
  }

  /** This figure of one archetype. */
  public OptionalLong of(ArchetypeInfo archetype) {
    return switch (this) {
      case CAPACITY -> Formats.widen(archetype.capacity());
      case ENTITY_BYTES -> Formats.widen(archetype.entityBytes());
      case SEGMENTS -> Formats.widen(archetype.segments());
      case COMPONENTS -> OptionalLong.of(archetype.types().size());
      default -> of(archetype.totals());
    };
  }

  /** This figure of a whole world. */
  public OptionalLong of(Census world) {
    return switch (this) {
      case TOTAL -> OptionalLong.of(WorldLedger.totalBytes(world));
      case FRAME -> OptionalLong.of(world.frame());
      case POOLED -> OptionalLong.of(world.outside().pooledChunks() * world.rules().chunkBytes());
      default -> of(world.totals());
    };
  }

  /** A value of this figure, in its unit. */
  public String format(long value) {
    return switch (unit) {
      case COUNT -> Units.count(value);
      case BYTES -> Units.bytes(value);
      case MILLIONTHS -> Formats.percent(value / MILLION);
    };
  }

  /** A value of this figure, in its unit, or "unknown". */
  public String text(OptionalLong value) {
    return Formats.of(value, this::format);
  }

  public String text(Totals totals) {
    return text(of(totals));
  }

  public String text(ArchetypeInfo archetype) {
    return text(of(archetype));
  }
}
