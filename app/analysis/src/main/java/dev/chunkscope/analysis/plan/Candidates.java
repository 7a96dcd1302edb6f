package dev.chunkscope.analysis.plan;

import dev.chunkscope.analysis.diagnosis.ExclusiveTags;
import dev.chunkscope.analysis.naming.Family;
import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.analysis.whatif.InlineSweep;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The changes that a search combines. */
final class Candidates {
  /** No one makes a thousand tags enableable. Those that a finding names come on top of these. */
  private static final int MAX_TAGS = 64;

  /** Each entity's new components are counted in the bits of one {@code long}. */
  private static final int MAX_TAG_SETS = Long.SIZE;

  /** The changes that are either made or not: unshare, one value, enableable. */
  final List<Change> switches = new ArrayList<>();

  final List<BufferOptions> buffers = new ArrayList<>();

  /** The archetypes that those changes can reach. */
  final List<ArchetypeInfo> archetypes = new ArrayList<>();

  /** What a search adds for each edit: just under what the edit must save. */
  final long editWeight;

  private final WhatIf world;
  private final Limits limits;

  /** The names of the types in archetypes that no what-if can change. */
  private final Set<String> unpredictable = new HashSet<>();

  Candidates(WhatIf world, Limits limits) {
    this.world = world;
    this.limits = limits;
    editWeight = limits.minEditBytes - 1;
    for (ArchetypeInfo archetype : world.census().archetypes()) {
      if (archetype.chunks() == 0 || archetype.isMeta()) {
        continue;
      }
      if (WhatIf.canRepack(archetype)) {
        archetypes.add(archetype);
      } else {
        archetype.types().forEach(type -> unpredictable.add(type.name()));
      }
    }
    for (TypeInfo type : world.census().types()) {
      if (type.is(ComponentKind.SHARED)
          && type.size().isPresent()
          && allow(new Change.Unshare(type))) {
        switches.add(new Change.Unshare(type));
      }
    }
    addTags();
    for (BufferUsage usage : BufferUsage.of(world.census())) {
      if (allow(new Change.Inline(usage.type(), usage.inlineCapacity()))) {
        InlineSweep.of(world.census().rules(), usage)
            .ifPresent(sweep -> buffers.add(new BufferOptions(sweep, limits, editWeight)));
      }
    }
  }

  /** Whether a search finds this change by itself, or has to be given it. */
  static boolean includeKindOf(Change change) {
    return switch (change) {
      case Change.Inline _, Change.Trim _, Change.Unshare _, Change.OneValue _ -> true;
      case Change.Enableable(TypeInfo type) -> isPlainTag(type);
      default -> false;
    };
  }

  private void addTags() {
    List<List<TypeInfo>> tagSets = new ArrayList<>();
    Set<TypeInfo> advised = new LinkedHashSet<>();
    for (Change change : Fix.changesOf(limits.findingFixes)) {
      if (change instanceof Change.OneValue(List<TypeInfo> tags)) {
        tagSets.add(tags);
      } else if (change instanceof Change.Enableable(TypeInfo type) && isPlainTag(type)) {
        advised.add(type);
      }
    }
    Set<TypeInfo> varying = new LinkedHashSet<>();
    for (List<ArchetypeInfo> family : Family.group(archetypes)) {
      if (family.size() > 1) {
        List<TypeInfo> tags =
            Family.varyingTypes(family).stream().filter(Candidates::isPlainTag).toList();
        varying.addAll(tags);
        tagSets.addAll(
            ExclusiveTags.among(
                tags.stream().filter(it -> allow(new Change.Enableable(it))).toList(),
                family,
                world));
      }
    }
    Set<TypeInfo> exclusive = addOneValues(tagSets);
    varying.stream()
        .filter(tag -> !exclusive.contains(tag))
        .sorted(Comparator.comparingInt(tag -> -world.holdersOf(tag.name()).size()))
        .filter(tag -> allow(new Change.Enableable(tag)))
        .limit(MAX_TAGS)
        .forEach(advised::add);
    advised.stream().map(Change.Enableable::new).filter(this::allow).forEach(switches::add);
  }

  /** Adds the sets that share no tag with an earlier one, and returns their tags. */
  private Set<TypeInfo> addOneValues(List<List<TypeInfo>> tagSets) {
    Set<TypeInfo> taken = new HashSet<>();
    int sets = 0;
    for (List<TypeInfo> tags : tagSets) {
      Change change = new Change.OneValue(tags);
      if (sets < MAX_TAG_SETS && Collections.disjoint(taken, tags) && allow(change)) {
        switches.add(change);
        taken.addAll(tags);
        sets++;
      }
    }
    return taken;
  }

  private boolean allow(Change change) {
    return change.types().stream()
            .map(TypeInfo::name)
            .noneMatch(name -> unpredictable.contains(name) || world.holdersOf(name).isEmpty())
        && limits.allow(change);
  }

  private static boolean isPlainTag(TypeInfo type) {
    return type.is(ComponentKind.TAG) && type.maxPerChunk().isEmpty();
  }
}
