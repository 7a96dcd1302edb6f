package dev.chunkscope.ui.entities;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.DotColours;
import dev.chunkscope.ui.state.Place;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Sorts dots into the groups of one colouring, by what one census knows of their chunks. */
final class Palette {
  /**
   * Dots of one colour, and a row of the legend.
   *
   * @param key what makes it the same group in the next census
   * @param place where to learn more of it
   */
  record Group(String key, String name, Tone tone, Optional<Place> place) {
    Group(String name, Ink ink) {
      this(name, name, new Tone(ink, 0), Optional.empty());
    }
  }

  /** The dots are newer than the census, which has yet to see their archetype or value. */
  private static final Group NEW = new Group("Just made", Ink.MUTED);

  private static final Group NEARLY_EMPTY = new Group("Under 25% full", Ink.BAD);
  private static final Group PART_FULL = new Group("25% to 75% full", Ink.SERIES_4);
  private static final Group FULL = new Group("Over 75% full", Ink.MUTED);
  private static final Group SPILLED = new Group("Has a spilled buffer", Ink.SPILLED_DATA);
  private static final Group INLINE = new Group("Has none", Ink.MUTED);
  private static final Group NO_VALUE = new Group("No value", Ink.MUTED);
  private static final Group NO_FINDING = new Group("No finding", Ink.MUTED);

  /** A scale keeps its order in the legend, whichever of its steps is the largest. */
  static final List<Group> FILL_SCALE = List.of(FULL, PART_FULL, NEARLY_EMPTY);

  final AnalysedCensus analysed;
  final Colouring colouring;

  private final Map<String, Group> byArchetype = new HashMap<>();
  private final Map<Integer, Group> byValue = new HashMap<>();

  /** The archetypes whose fault is only in the entities that have spilled. */
  private final Set<String> spilling = new HashSet<>();

  /** Makes one. {@code hues} remembers each family's colour, so that none changes in play. */
  Palette(AnalysedCensus analysed, Colouring colouring, Map<String, Integer> hues) {
    this.analysed = analysed;
    this.colouring = colouring;
    switch (colouring.mode()) {
      case ARCHETYPE, CHUNK -> groupByFamily(hues);
      case SHARED_VALUE -> groupByValue();
      case FAULT -> groupByFault();
      case FILL, SPILLS -> {}
    }
  }

  Group groupOf(Dots.Chunk chunk, boolean spilled) {
    return switch (colouring.mode()) {
      case ARCHETYPE, CHUNK -> byArchetype.getOrDefault(chunk.archetypeId(), NEW);
      case FILL ->
          4L * chunk.entities() < chunk.capacity()
              ? NEARLY_EMPTY
              : 4L * chunk.entities() > 3L * chunk.capacity() ? FULL : PART_FULL;
      case SHARED_VALUE -> valueOf(chunk);
      case SPILLS -> spilled ? SPILLED : INLINE;
      case FAULT ->
          !spilled && spilling.contains(chunk.archetypeId())
              ? NO_FINDING
              : byArchetype.getOrDefault(chunk.archetypeId(), NO_FINDING);
    };
  }

  /** A group's own tone, but that each chunk, and each variant in a family, may have another. */
  Tone toneOf(Dots.Chunk chunk, Group group) {
    if (colouring.mode() == DotColours.CHUNK) {
      return Tone.numbered(chunk.number());
    } else if (colouring.mode() != DotColours.ARCHETYPE
        || group.key().equals(chunk.archetypeId())) {
      return group.tone();
    }
    int shade = 1 + Math.floorMod(chunk.archetypeId().hashCode(), Tone.SHADES - 1);
    return new Tone(group.tone().ink(), shade);
  }

  private Group valueOf(Dots.Chunk chunk) {
    for (Integer id : chunk.sharedValues()) {
      Group group = byValue.get(id);
      if (group != null) {
        return group;
      }
    }
    return NO_VALUE;
  }

  private void groupByFamily(Map<String, Integer> hues) {
    record Sized(List<ArchetypeInfo> members, long entities) {}
    ArchetypeNames names = analysed.names();
    List<Sized> families =
        names.byFamily(inUse()).stream()
            .map(all -> new Sized(all, all.stream().mapToLong(ArchetypeInfo::entities).sum()))
            .sorted(Comparator.comparingLong(Sized::entities).reversed())
            .toList();
    for (Sized sized : families) {
      ArchetypeInfo first = sized.members().getFirst();
      Family family = names.familyOf(first);
      if (hues.size() < Ink.SERIES && !first.isPrefab() && !first.isMeta()) {
        hues.putIfAbsent(family.id(), hues.size());
      }
      Integer hue = hues.get(family.id());
      Group group =
          new Group(
              family.id(),
              sized.members().size() == 1 ? names.nameOf(first) : family.label(),
              hue == null ? Tone.PLAIN : Tone.numbered(hue),
              Optional.of(new Place.Archetype(first.id())));
      sized.members().forEach(member -> byArchetype.put(member.id(), group));
    }
  }

  private void groupByValue() {
    List<SharedValue> values =
        analysed.census().sharedValues().stream()
            .filter(value -> value.type().name().equals(colouring.sharedType()))
            .toList();
    for (SharedValue value : values) {
      // Among many, values come and go, and their ranks with them.
      int number = values.size() <= 2 * Ink.SERIES ? byValue.size() : value.id();
      Place place = new Place.SharedType(colouring.sharedType(), OptionalInt.of(value.id()));
      byValue.put(
          value.id(),
          new Group(
              "value " + value.id(), value.text(), Tone.numbered(number), Optional.of(place)));
    }
  }

  private void groupByFault() {
    for (Finding finding : analysed.diagnosis().findings()) {
      String verdict = finding.rule().verdict();
      Ink ink = inkOf(finding.rule());
      Group group =
          new Group(
              verdict,
              verdict.substring(0, 1).toUpperCase(Locale.ROOT) + verdict.substring(1),
              new Tone(ink, 0),
              Optional.of(Place.Finding.of(finding)));
      for (ArchetypeInfo archetype : finding.atFault()) {
        if (byArchetype.putIfAbsent(archetype.id(), group) == null
            && (ink == Ink.SPILLED_DATA || ink == Ink.SPARE_CAPACITY)) {
          spilling.add(archetype.id());
        }
      }
    }
  }

  /** The colour of the cause that a rule is about, where it is about one. */
  private static Ink inkOf(RuleId rule) {
    return switch (rule) {
      case SHARED_FRAGMENTATION -> Ink.SHARED_SPLIT;
      case HOLES -> Ink.HOLES;
      case TOO_MANY_ARCHETYPES -> Ink.TAG_VARIANTS;
      case PREFAB_OVERHEAD -> Ink.PREFABS;
      case BUFFER_OVERSIZED -> Ink.IDLE_INLINE;
      case BUFFER_SPILL -> Ink.SPILLED_DATA;
      case SPARE_CAPACITY -> Ink.SPARE_CAPACITY;
      default -> Ink.BAD;
    };
  }

  private List<ArchetypeInfo> inUse() {
    return analysed.census().archetypes().stream().filter(it -> it.chunks() > 0).toList();
  }
}
