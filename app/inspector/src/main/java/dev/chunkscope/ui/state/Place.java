package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.whatif.Change;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Something that a link can lead to, in the current world. */
public sealed interface Place {
  /** The view that shows it. */
  default ViewKind view() {
    return switch (this) {
      case Tab(ViewKind kind) -> kind;
      case Archetype _ -> ViewKind.ARCHETYPES;
      case Finding _ -> ViewKind.FINDINGS;
      case Chunk _, ChunksWith _ -> ViewKind.CHUNKS;
      case SharedType _ -> ViewKind.SHARED;
      case BufferType _ -> ViewKind.BUFFERS;
      case WhatIf _ -> ViewKind.WHATIF;
      case Comparison _ -> ViewKind.COMPARE;
    };
  }

  /** A view, as the user left it. */
  record Tab(ViewKind kind) implements Place {}

  /** An archetype's row. */
  record Archetype(String id) implements Place {}

  /** The finding of this rule about these types. */
  record Finding(RuleId rule, List<String> subjects) implements Place {
    public static Finding of(dev.chunkscope.analysis.diagnosis.Finding finding) {
      return new Finding(finding.rule(), finding.subjectNames());
    }
  }

  /** One slot of one chunk of an archetype, both counted from 0. */
  record Chunk(String archetypeId, int chunk, int slot) implements Place {
    /** The archetype's first chunk. */
    public Chunk(String archetypeId) {
      this(archetypeId, 0, 0);
    }
  }

  /** Only the chunks that hold a shared value, and perhaps one of them in particular. */
  record ChunksWith(int valueId, Optional<Chunk> chunk) implements Place {}

  /** A shared type, by its full name, and perhaps one of its values. */
  record SharedType(String name, OptionalInt valueId) implements Place {
    public SharedType(String name) {
      this(name, OptionalInt.empty());
    }
  }

  /** A buffer type, by its full name. */
  record BufferType(String name) implements Place {}

  /** The prediction for these changes. */
  record WhatIf(List<Change> changes) implements Place {}

  /** Two censuses side by side. */
  record Comparison(Moment before, Moment after) implements Place {}
}
