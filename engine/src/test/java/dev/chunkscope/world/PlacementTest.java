package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Bulky;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Stunned;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.BytePart;
import dev.chunkscope.census.Totals;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where entities go: the worked figures of the chunk rules. */
class PlacementTest extends WorldFixture {

  private long chunks() {
    return world.census().totals().chunks();
  }

  private List<List<Entity>> entitiesByChunk() {
    List<List<Entity>> chunks = new ArrayList<>();
    world
        .query(Health.class)
        .forEachChunk(c -> chunks.add(IntStream.range(0, c.count()).mapToObj(c::entity).toList()));
    return chunks;
  }

  @Test
  void arrivalsTakeTheFirstOpenChunkAndTheLastReplacesIt() {
    List<Entity> all = world.createMany(384, new Health(1));
    Stream.of(300, 0, 130).map(all::get).forEach(world::destroy);
    List<Entity> arrivals = Stream.generate(() -> world.create(new Health(2))).limit(3).toList();
    assertThat(entitiesByChunk().stream().map(List::getLast)).isEqualTo(arrivals.reversed());
  }

  @Test
  void theLastEntityFillsAGap() {
    List<Entity> all = world.createMany(4, new Health(1));
    world.destroy(all.get(1));
    assertThat(entitiesByChunk()).containsExactly(List.of(all.get(0), all.get(3), all.get(2)));
  }

  @Test
  void taggingByQueryRelabelsChunksAndNeverMergesThem() {
    for (int i = 0; i < 100; i++) {
      world.create(new Health(i));
      world.query().with(Health.class).without(Enemy.class).build().add(Enemy.class);
    }
    assertThat(chunks()).isEqualTo(100);
    assertThat(world.compact()).isEqualTo(99);
  }

  @Test
  void taggingByEntityPacks() {
    for (int i = 0; i < 100; i++) {
      world.add(world.create(new Health(i)), Enemy.class);
    }
    assertThat(chunks()).isEqualTo(1);
  }

  @Test
  void holesSurviveATagButNotData() {
    List<Entity> all = world.createMany(1280, new Health(1));
    IntStream.range(0, 1280).filter(i -> i % 128 != 0).forEach(i -> world.destroy(all.get(i)));
    assertThat(chunks()).isEqualTo(10);
    assertThat(world.census().totals().holeChunks()).hasValue(9);
    world.query(Health.class).add(new Enemy());
    assertThat(chunks()).isEqualTo(10);
    world.query(Health.class).add(new Target(Entity.NONE));
    assertThat(chunks()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"500, 500", "10, 10"})
  void eachSharedValueNeedsItsOwnChunks(int values, int expected) {
    IntStream.range(0, 500).forEach(i -> world.create(new Health(i), new Team(i % values)));
    assertThat(chunks()).isEqualTo(expected);
    assertThat(world.census().totals().sharedSplitChunks()).hasValue(expected - 4);
    assertThat(world.sharedValues(Team.class)).hasSize(values);
  }

  @ParameterizedTest
  @CsvSource({"true, 500", "false, 4"})
  void oneSharedValueMergesChunksOnlyWhenSetOneByOne(boolean byQuery, int expected) {
    IntStream.range(0, 500).forEach(i -> world.create(new Health(i), new Team(i)));
    if (byQuery) {
      world.query(Team.class).set(new Team(7));
    } else {
      world.query(Team.class).entities().forEach(entity -> world.set(entity, new Team(7)));
    }
    assertThat(chunks()).isEqualTo(expected);
    assertThat(world.sharedValues(Team.class)).containsExactly(new Team(7));
  }

  @Test
  void addingSeveralTypesMakesNoArchetypesBetweenAndEmptyOnesStay() {
    world.add(world.create(new Health(1)), new Enemy(), Position.class, new Team(1));
    assertThat(world.census().archetypes())
        .extracting(ArchetypeInfo::entities)
        .containsExactly(0L, 1L);
    assertThat(world.census().archetypes().getFirst().segments()).hasValue(0);
  }

  @Test
  void chunkComponentsLiveOnMetaEntities() {
    world.createMany(1000, new Target(Entity.NONE), Bounds.class);
    Map<Boolean, ArchetypeInfo> byMeta =
        world.census().archetypes().stream()
            .collect(Collectors.toMap(ArchetypeInfo::isMeta, a -> a));
    assertThat(byMeta.get(false).chunks()).isEqualTo(8);
    assertThat(byMeta.get(true).chunks()).isEqualTo(1);
    assertThat(byMeta.get(true).totals().usedBytes()).hasValue(8 * 28);
    assertThat(world.query().build().count()).isEqualTo(1000).isEqualTo(world.entityCount());
  }

  @Test
  void aChunkValueStaysWithItsChunk() {
    List<Entity> both = world.createMany(2, new Health(1), new Bounds(5));
    world.add(both.get(0), new Enemy());
    assertThat(world.get(both.get(0), Bounds.class)).isEqualTo(new Bounds(0));
    world.query().without(Enemy.class).build().add(Stunned.class);
    assertThat(world.get(both.get(1), Bounds.class)).isEqualTo(new Bounds(5));
  }

  @Test
  void oneEntityOf208BytesLeaves74SlotsUnused() {
    world.create(ComponentType.described("Big", ComponentKind.DATA, Struct.ofSize(208)));
    Totals totals = world.census().totals();
    assertThat(totals.unusedSlots()).hasValue(74);
    assertThat(totals.unusedBytes()).hasValue(74 * 216);
    assertThat(Stream.of(BytePart.values()).mapToLong(totals::bytesOf).sum()).isEqualTo(16_384);
  }

  @Test
  void aTypeCanCapItsChunks() {
    world.createMany(10, new Health(1));
    world.query(Health.class).add(Bulky.class);
    assertThat(entitiesByChunk()).extracting(List::size).containsExactly(3, 3, 3, 1);
  }

  @Test
  void recordsAreLaidOutAsCStructs() {
    record Letters(char a, byte b, Entity c, Position d, BlobRef<Health> e) {}
    assertThat(ComponentType.of(Mind.class).struct().orElseThrow().size()).isEqualTo(32);
    assertThat(ComponentType.of(Letters.class).struct().orElseThrow().fields())
        .extracting(Struct.Field::offset)
        .containsExactly(0, 2, 4, 12, 16, 20, 24);
  }
}
