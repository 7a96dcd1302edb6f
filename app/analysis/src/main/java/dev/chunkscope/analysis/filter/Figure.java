package dev.chunkscope.analysis.filter;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** What a query can compare. */
enum Figure {
  ENTITIES("entities"),
  UNUSED_ENTITIES("unusedEntities"),
  CHUNKS("chunks"),
  CAPACITY("capacity"),
  SEGMENTS("segments"),
  COMPONENTS("components"),
  ALLOCATED("allocated"),
  UNUSED("unused"),
  SPILLED("spilled"),
  HEAP("heap"),
  ARCHETYPES("archetypes"),
  FRAME("frame");

  static final Set<Figure> OF_AN_ARCHETYPE = EnumSet.complementOf(EnumSet.of(ARCHETYPES, FRAME));
  static final Set<Figure> OF_A_WORLD =
      EnumSet.complementOf(EnumSet.of(CAPACITY, SEGMENTS, COMPONENTS));

  final String word;

  Figure(String word) {
    this.word = word;
  }

  boolean isBytes() {
    return this == ALLOCATED || this == UNUSED || this == HEAP;
  }

  OptionalLong of(ArchetypeInfo archetype) {
    return switch (this) {
      case CAPACITY -> widen(archetype.capacity());
      case SEGMENTS -> widen(archetype.segments());
      case COMPONENTS -> OptionalLong.of(archetype.types().size());
      default -> of(archetype.totals());
    };
  }

  OptionalLong of(Census world) {
    return this == FRAME ? OptionalLong.of(world.frame()) : of(world.totals());
  }

  private OptionalLong of(Totals totals) {
    return switch (this) {
      case ENTITIES -> OptionalLong.of(totals.entities());
      case UNUSED_ENTITIES -> totals.unusedSlots();
      case CHUNKS -> OptionalLong.of(totals.chunks());
      case ALLOCATED -> OptionalLong.of(totals.allocatedBytes());
      case UNUSED -> totals.unusedBytes();
      case SPILLED -> OptionalLong.of(totals.spilledBuffers());
      case HEAP -> OptionalLong.of(totals.heapBufferBytes());
      case ARCHETYPES -> OptionalLong.of(totals.archetypes());
      case CAPACITY, SEGMENTS, COMPONENTS, FRAME -> OptionalLong.empty();
    };
  }

  private static OptionalLong widen(OptionalInt figure) {
    return figure.isPresent() ? OptionalLong.of(figure.getAsInt()) : OptionalLong.empty();
  }
}
