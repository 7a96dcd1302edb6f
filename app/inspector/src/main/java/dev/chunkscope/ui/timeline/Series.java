package dev.chunkscope.ui.timeline;

import dev.chunkscope.live.Span;
import dev.chunkscope.ui.controls.Ink;

/** A figure that the timeline draws over the frames. */
enum Series {
  CHUNKS("Chunks", Ink.SERIES_1),
  ENTITIES("Entities", Ink.SERIES_0),
  ARCHETYPES("Archetypes", Ink.SERIES_2),
  MOVES("Moves", Ink.SERIES_3),
  SPILLS("Spills", Ink.SPILLED_DATA);

  final String title;
  final Ink ink;

  Series(String title, Ink ink) {
    this.title = title;
    this.ink = ink;
  }

  /** Whether it counts what happened in a frame, and not what there was after it. */
  boolean isEvent() {
    return this == MOVES || this == SPILLS;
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
