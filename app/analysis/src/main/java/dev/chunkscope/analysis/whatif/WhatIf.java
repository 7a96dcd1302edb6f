package dev.chunkscope.analysis.whatif;

import dev.chunkscope.analysis.usage.ClearedBuffers;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BufferLengths;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;

/** Predicts changes to one census. Keep it to try several: it indexes the census once. */
public final class WhatIf {
  private final Census census;
  private final Map<String, TypeInfo> types = new HashMap<>();
  private final Map<String, List<ArchetypeInfo>> holders = new HashMap<>();
  private final Map<String, Integer> longest = new HashMap<>();
  private final MetaArchetypes metas;
  private final ChangeText text;
  private final ClearedBuffers clearedBuffers;

  public WhatIf(Census census) {
    this.census = census;
    metas = new MetaArchetypes(census);
    text = new ChangeText(census);
    clearedBuffers = ClearedBuffers.in(census);
    census.types().forEach(type -> types.put(type.name(), type));
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (archetype.chunks() > 0 && !archetype.isMeta()) {
        index(archetype);
      }
    }
  }

  private void index(ArchetypeInfo archetype) {
    for (TypeInfo type : archetype.types()) {
      types.put(type.name(), type); // Over the plain copy that meta entities hold.
      holders.computeIfAbsent(type.name(), _ -> new ArrayList<>()).add(archetype);
    }
    for (BufferLengths lengths : archetype.buffers()) {
      if (!lengths.groups().isEmpty()) {
        longest.merge(lengths.type().name(), lengths.groups().getLast().length(), Math::max);
      }
    }
  }

  /** Whether the source tells all that is needed to pack an archetype's entities anew. */
  public static boolean canRepack(ArchetypeInfo archetype) {
    return archetype
            .layout()
            .filter(it -> it.capacity() == archetype.capacity().orElse(0))
            .isPresent()
        && archetype.segments().isPresent()
        && archetype.totals().strandedBuffers().isPresent();
  }

  /** The world as it is. */
  public Census census() {
    return census;
  }

  /** Writes changes to this world. */
  public ChangeText text() {
    return text;
  }

  public ClearedBuffers clearedBuffers() {
    return clearedBuffers;
  }

  /** The world's type of this full name. */
  public Optional<TypeInfo> typeNamed(String fullName) {
    return Optional.ofNullable(types.get(fullName));
  }

  /** The archetypes with entities that have a type, but for meta archetypes. */
  public List<ArchetypeInfo> holdersOf(String fullName) {
    return Collections.unmodifiableList(holders.getOrDefault(fullName, List.of()));
  }

  /**
   * Predicts the world after these changes, which are applied in the order of {@link ChangeKind}.
   */
  public Outcome predict(List<? extends Change> changes) {
    Draft draft = new Draft(this);
    Rewriter rewriter = new Rewriter(draft);
    for (Change change : inOrder(changes)) {
      try {
        rewriter.apply(change);
      } catch (RefusedException refused) {
        return new Refusal(Optional.of(change), refused.reason);
      }
    }
    try {
      Replacement replacement = rewriter.finish();
      Predicate<ArchetypeInfo> compacted = compactedBy(changes);
      if (changes.stream().anyMatch(Change.Compact.class::isInstance)) {
        compact(compacted, replacement, draft.notes);
      }
      metas.follow(replacement);
      return new Prediction(draft, changes, replacement, compacted);
    } catch (RefusedException refused) {
      Optional<Change> only =
          changes.size() == 1 ? Optional.of(changes.getFirst()) : Optional.empty();
      return new Refusal(only, refused.reason);
    }
  }

  /** The length of the longest buffer of a type. */
  int longestOf(String fullName) {
    return longest.getOrDefault(fullName, 0);
  }

  ArchetypeInfo requireArchetype(String id) {
    return census
        .archetype(id)
        .orElseThrow(() -> new RefusedException(new Refusal.NoSuchArchetype(id)));
  }

  /** By kind. Of two inline capacities for one type, the game never has the first. */
  private static List<Change> inOrder(List<? extends Change> changes) {
    Deque<Change> kept = new ArrayDeque<>();
    Set<String> given = new HashSet<>();
    for (Change change : changes.reversed()) {
      if (!(change instanceof Change.Inline inline) || given.add(inline.type().name())) {
        kept.addFirst(change);
      }
    }
    return kept.stream().sorted(Comparator.comparing(Change::kind)).toList();
  }

  private static Predicate<ArchetypeInfo> compactedBy(List<? extends Change> changes) {
    if (changes.contains(Change.Compact.ALL)) {
      return _ -> true;
    }
    Set<String> ids = new HashSet<>();
    for (Change change : changes) {
      if (change instanceof Change.Compact(List<String> named)) {
        ids.addAll(named);
      }
    }
    return archetype -> ids.contains(archetype.id());
  }

  private void compact(
      Predicate<ArchetypeInfo> named, Replacement replacement, List<String> notes) {
    long unknown = 0;
    for (ArchetypeInfo archetype : census.archetypes()) {
      String id = archetype.id();
      ArchetypeInfo now =
          replacement.gone().containsKey(id) ? replacement.made().get(id) : archetype;
      if (now != null && named.test(archetype)) {
        OptionalLong holes = now.totals().holeChunks();
        unknown += holes.isEmpty() && now.chunks() > 1 ? 1 : 0;
        if (holes.orElse(0) > 0) {
          replacement.gone().put(id, archetype);
          replacement.made().put(id, Packing.compact(census.rules(), now));
        }
      }
    }
    if (unknown > 0) {
      notes.add(
          "Not compacted, because their capacity or segments are unknown: %s."
              .formatted(Units.count(unknown, "archetype")));
    }
  }
}
