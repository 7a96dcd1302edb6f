package dev.chunkscope.analysis.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.analysis.filter.Filter;
import dev.chunkscope.analysis.naming.ArchetypeNames;
import dev.chunkscope.analysis.treemap.Tile;
import dev.chunkscope.analysis.treemap.Treemap;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.component.Shared;
import dev.chunkscope.world.DynamicBuffer;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The ledger of real worlds, against a count that reads every entity and never sees a census. */
class RandomWorldsLedgerTest {
  record Small(int a) {}

  record Large(double a, double b, double c, double d, double e, double f, double g, double h) {}

  record Burning() {}

  record Frozen() {}

  @Shared
  record Team(int id) {}

  @BufferElement(inlineCapacity = 5)
  record Step(int x, int y, int z) {}

  private static final int CHUNK = 16_384;
  private static final int STEP_BYTES = 12;
  private static final int INLINE_BYTES = 5 * STEP_BYTES;
  private static final Map<Class<?>, Integer> COLUMN_BYTES =
      Map.of(
          Small.class,
          4,
          Large.class,
          64,
          Step.class,
          16 + INLINE_BYTES,
          Burning.class,
          0,
          Frozen.class,
          0,
          Team.class,
          0,
          Prefab.class,
          0);

  /** What the count finds of the entities that have one set of types. */
  private static final class Tally {
    final Map<Integer, Long> entitiesByTeam = new HashMap<>();
    final Map<Cause, Long> bytes = new EnumMap<>(Cause.class);
    long entities;
    long chunks;

    void add(Cause cause, long amount) {
      bytes.merge(cause, amount, Long::sum);
    }
  }

  @Test
  void theCausesEqualACountMadeEntityByEntity() {
    Set<Cause> met = EnumSet.noneOf(Cause.class);
    for (int seed = 0; seed < 60; seed++) {
      try (World world = randomWorld(new Random(seed))) {
        Ledger ledger = WorldLedger.of(world.census()).world();

        assertThat(ledger).as("seed %s", seed).isEqualTo(count(world));
        met.addAll(ledger.bySize());
      }
    }
    assertThat(EnumSet.complementOf(EnumSet.copyOf(met)))
        .containsExactly(Cause.BLOBS, Cause.NATIVE_LISTS, Cause.UNKNOWN);
  }

  @Test
  void theCausesAddUpForEveryArchetypeFilterAndTreemap() {
    for (int seed = 0; seed < 30; seed++) {
      try (World world = randomWorld(new Random(seed))) {
        Census census = world.census();
        WorldLedger ledger = WorldLedger.of(census);
        ArchetypeNames names = ArchetypeNames.of(census);
        for (ArchetypeInfo archetype : census.archetypes()) {
          assertThat(ledger.of(archetype).total())
              .isEqualTo((long) archetype.chunks() * CHUNK + archetype.totals().heapBufferBytes());
          assertThat(Cause.ALL).allMatch(cause -> ledger.of(archetype).bytes(cause) >= 0);
        }
        for (String query : List.of("c:Burning", "chunks>2", "spilled>0 or c:Team")) {
          List<ArchetypeInfo> some = Filter.parse(query).select(census.archetypes(), names);
          List<ArchetypeInfo> rest =
              Filter.parse("-(" + query + ")").select(census.archetypes(), names);
          assertThat(ledger.of(some).plus(ledger.of(rest))).isEqualTo(ledger.world());
          assertThat(
                  Treemap.of(ledger, names, some, Ledger.EMPTY).stream()
                      .map(Tile::ledger)
                      .reduce(Ledger.EMPTY, Ledger::plus))
              .isEqualTo(ledger.of(some));
        }
      }
    }
  }

  private static World randomWorld(Random random) {
    World world = new World("Random");
    List<Entity> all = new ArrayList<>();
    for (int group = random.nextInt(12); group >= 0; group--) {
      List<Object> parts = new ArrayList<>(List.of(new Small(1)));
      Stream.of(new Large(0, 0, 0, 0, 0, 0, 0, 0), new Burning(), new Frozen())
          .filter(_ -> random.nextBoolean())
          .forEach(parts::add);
      if (random.nextInt(5) == 0) {
        parts.add(new Prefab());
      }
      int teams = random.nextBoolean() ? 0 : 1 + random.nextInt(9);
      boolean steps = random.nextBoolean();
      for (int made = random.nextInt(500); made >= 0; made--) {
        Entity entity = world.create(parts.toArray());
        if (teams > 0) {
          world.add(entity, new Team(random.nextInt(teams)));
        }
        if (steps) {
          DynamicBuffer<Step> buffer = world.addBuffer(entity, Step.class);
          IntStream.range(0, random.nextInt(12)).forEach(_ -> buffer.add(new Step(1, 2, 3)));
          buffer.truncate(Math.min(buffer.size(), random.nextInt(20)));
        }
        all.add(entity);
      }
    }
    double deaths = random.nextDouble();
    all.stream().filter(_ -> random.nextDouble() < deaths).forEach(world::destroy);
    return world;
  }

  private static Ledger count(World world) {
    Map<Set<Class<?>>, Tally> tallies = new HashMap<>();
    Query everything = world.query().with(Small.class).includePrefabs().build();
    List<Entity> firstOfChunks = new ArrayList<>();
    everything.forEachChunk(chunk -> firstOfChunks.add(chunk.entity(0)));
    for (Entity entity : everything.entities()) {
      Set<Class<?>> types =
          COLUMN_BYTES.keySet().stream()
              .filter(type -> world.has(entity, type))
              .collect(Collectors.toSet());
      Tally tally = tallies.computeIfAbsent(types, _ -> new Tally());
      tally.entities++;
      tally.chunks += firstOfChunks.contains(entity) ? 1 : 0;
      tally.entitiesByTeam.merge(
          types.contains(Team.class) ? world.get(entity, Team.class).id() : 0, 1L, Long::sum);
      tally.add(Cause.DATA, entityBytes(types));
      if (types.contains(Step.class)) {
        countBuffer(world.buffer(entity, Step.class), tally);
      }
    }
    tallies.forEach((types, tally) -> countChunks(types, tally, isVariant(types, tallies)));
    return Ledger.of(
        cause ->
            tallies.values().stream()
                .mapToLong(tally -> tally.bytes.getOrDefault(cause, 0L))
                .sum());
  }

  private static void countBuffer(DynamicBuffer<Step> buffer, Tally tally) {
    long held = (long) buffer.size() * STEP_BYTES;
    long idle = buffer.isSpilled() ? INLINE_BYTES : INLINE_BYTES - held;
    tally.add(Cause.DATA, -idle);
    tally.add(Cause.IDLE_INLINE, idle);
    if (buffer.isSpilled()) {
      tally.add(Cause.SPILLED_DATA, held);
      tally.add(Cause.SPARE_CAPACITY, (long) buffer.capacity() * STEP_BYTES - held);
    }
  }

  private static void countChunks(Set<Class<?>> types, Tally tally, boolean variant) {
    int fit = 1;
    while (fits(types, fit + 1)) {
      fit++;
    }
    long capacity = Math.min(128, fit);
    long segmented =
        tally.entitiesByTeam.values().stream().mapToLong(n -> Math.ceilDiv(n, capacity)).sum();
    long fewest = Math.ceilDiv(tally.entities, capacity);
    long occupied = tally.entities * CHUNK / capacity;
    boolean prefab = types.contains(Prefab.class);
    tally.add(
        fit > 128 ? Cause.ENTITY_CAP : Cause.PADDING,
        occupied - tally.entities * entityBytes(types));
    tally.add(Cause.HOLES, (tally.chunks - segmented) * CHUNK);
    tally.add(prefab ? Cause.PREFABS : Cause.SHARED_SPLIT, (segmented - fewest) * CHUNK);
    tally.add(
        prefab ? Cause.PREFABS : variant ? Cause.TAG_VARIANTS : Cause.LAST_CHUNK,
        fewest * CHUNK - occupied);
  }

  /** Between equally large variants the sums are the same either way, so any order settles it. */
  private static boolean isVariant(Set<Class<?>> types, Map<Set<Class<?>>, Tally> tallies) {
    return !tallies.keySet().stream()
        .filter(other -> withoutTags(other).equals(withoutTags(types)))
        .max(Comparator.comparingLong(other -> tallies.get(other).entities))
        .orElseThrow()
        .equals(types);
  }

  private static Set<Class<?>> withoutTags(Set<Class<?>> types) {
    return types.stream()
        .filter(type -> type != Burning.class && type != Frozen.class)
        .collect(Collectors.toSet());
  }

  private static int entityBytes(Set<Class<?>> types) {
    return 8 + types.stream().mapToInt(COLUMN_BYTES::get).sum();
  }

  private static boolean fits(Set<Class<?>> types, int entities) {
    IntStream sizes = IntStream.concat(IntStream.of(8), types.stream().mapToInt(COLUMN_BYTES::get));
    return 64 + sizes.map(size -> Math.ceilDiv(size * entities, 64) * 64).sum() <= CHUNK;
  }
}
