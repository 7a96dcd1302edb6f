package dev.chunkscope.ui.state;

import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.component.Entity;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Something that a link can lead to, in the current world. */
public sealed interface Place {
  /** The view that shows it. */
  default ViewKind view() {
    return switch (this) {
      case Tab(ViewKind kind) -> kind;
      case Archetype _ -> ViewKind.ARCHETYPES;
      case Finding _ -> ViewKind.FINDINGS;
      case Chunk _, ChunksWith _ -> ViewKind.CHUNKS;
      case Scene _, Entities _, EntitiesWith _, EntitiesIn _, Pinned _ -> ViewKind.ENTITIES;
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

  /** The whole scene, in these colours. */
  record Scene(DotColours colours) implements Place {}

  /** The scene, with the entities of some archetypes lit. The label says what those are. */
  record Entities(String label, Set<String> archetypeIds) implements Place {
    public static Entities of(String label, List<ArchetypeInfo> archetypes) {
      return new Entities(
          label, archetypes.stream().map(ArchetypeInfo::id).collect(Collectors.toSet()));
    }
  }

  /** The scene, with the entities that have a shared value lit. */
  record EntitiesWith(int valueId) implements Place {}

  /** The scene, with the entities of one chunk lit. */
  record EntitiesIn(String archetypeId, int chunk) implements Place {}

  /** One entity in the scene. With version 0, whichever entity has that index. */
  record Pinned(Entity entity) implements Place {}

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
