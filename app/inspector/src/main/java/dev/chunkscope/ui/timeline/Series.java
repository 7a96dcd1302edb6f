package dev.chunkscope.ui.timeline;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.live.Span;

/** A count that the timeline has for every frame. */
enum Series {
  CHUNKS(Figure.CHUNKS.title(), Figure.CHUNKS.definition()),
  ENTITIES(Figure.ENTITIES.title(), Figure.ENTITIES.definition()),
  ARCHETYPES(Figure.ARCHETYPES.title(), Figure.ARCHETYPES.definition()),
  MOVES(
      "Moves",
      "Entities that changed chunk in a frame, by gaining or losing a type or by a new shared value."),
  SPILLS("Spills", "Buffers that left their chunk in a frame.");

  final String title;
  final String definition;

  Series(String title, String definition) {
    this.title = title;
    this.definition = definition;
  }

  long of(Span span) {
    return switch (this) {
      case CHUNKS -> span.chunks();
      case ENTITIES -> span.entities();
      case ARCHETYPES -> span.archetypes();
      case MOVES -> Math.ceilDiv(span.moves(), span.frames());
      case SPILLS -> Math.ceilDiv(span.spills(), span.frames());
    };
  }
}
