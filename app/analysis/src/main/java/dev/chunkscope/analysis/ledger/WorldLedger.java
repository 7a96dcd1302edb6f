package dev.chunkscope.analysis.ledger;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/**
 * The ledgers of one census: of the world, of each archetype, and of any set of archetypes. An
 * archetype's ledger depends on the whole world, which decides whether it is a tag variant, and not
 * on the set in which it is added up.
 */
public final class WorldLedger {
  private static final Comparator<ArchetypeInfo> BY_SIZE =
      Comparator.comparingLong(ArchetypeInfo::entities).thenComparing(ArchetypeInfo::id);

  private final IdentityHashMap<ArchetypeInfo, Ledger> byArchetype;
  private final Ledger outside;
  private final Ledger world;

  private WorldLedger(Census census) {
    byArchetype = new IdentityHashMap<>(census.archetypes().size());
    Map<Set<TypeInfo>, ArchetypeInfo> largest = new HashMap<>();
    for (ArchetypeInfo archetype : census.archetypes()) {
      if (archetype.chunks() > 0 && !archetype.isPrefab()) {
        largest.merge(withoutTags(archetype), archetype, WorldLedger::larger);
      }
    }
    for (ArchetypeInfo archetype : largest.values()) {
      byArchetype.put(archetype, ArchetypeCauses.of(archetype, census.rules(), false));
    }
    for (ArchetypeInfo archetype : census.archetypes()) {
      byArchetype.computeIfAbsent(
          archetype, _ -> ArchetypeCauses.of(archetype, census.rules(), true));
    }
    outside =
        Ledger.of(
            cause ->
                switch (cause) {
                  case BLOBS -> census.outside().blobBytes();
                  case NATIVE_LISTS -> census.outside().nativeListBytes();
                  default -> 0;
                });
    world = of(census.archetypes()).plus(outside);
  }

  /** Works the causes out, in time linear in the archetypes. Keep the result: nothing caches it. */
  public static WorldLedger of(Census census) {
    return new WorldLedger(census);
  }

  /** A world's total, without working out its causes. Pooled chunks are not part of it. */
  public static long totalBytes(Census census) {
    return totalBytes(census.totals())
        + census.outside().blobBytes()
        + census.outside().nativeListBytes();
  }

  /** The total of some archetypes: their chunks and their spilled buffers. */
  public static long totalBytes(Totals totals) {
    return totals.allocatedBytes() + totals.heapBufferBytes();
  }

  /** The whole world: all its archetypes, and what is {@link #outside} them. */
  public Ledger world() {
    return world;
  }

  /** The blobs and native lists, which belong to no archetype. */
  public Ledger outside() {
    return outside;
  }

  /** One archetype, which must be this census's own object. */
  public Ledger of(ArchetypeInfo archetype) {
    Ledger ledger = byArchetype.get(archetype);
    if (ledger == null) {
      throw new IllegalArgumentException("Archetype " + archetype.id() + " is of another census.");
    }
    return ledger;
  }

  /** Some of this census's archetypes, added up. */
  public Ledger of(Collection<? extends ArchetypeInfo> archetypes) {
    long[] sum = new long[Cause.ALL.size()];
    for (ArchetypeInfo archetype : archetypes) {
      Ledger ledger = of(archetype);
      for (int index = 0; index < sum.length; index++) {
        sum[index] += ledger.bytes(Cause.ALL.get(index));
      }
    }
    return new Ledger(sum);
  }

  private static ArchetypeInfo larger(ArchetypeInfo one, ArchetypeInfo other) {
    return BY_SIZE.compare(one, other) >= 0 ? one : other;
  }

  private static Set<TypeInfo> withoutTags(ArchetypeInfo archetype) {
    Set<TypeInfo> types = HashSet.newHashSet(archetype.types().size());
    for (TypeInfo type : archetype.types()) {
      if (!type.is(ComponentKind.TAG)) {
        types.add(type);
      }
    }
    return types;
  }
}
