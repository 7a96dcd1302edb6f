package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.FieldType;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.layout.BufferPolicy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Buffers, singletons, run-time types, blobs and native lists. */
class StorageKindsTest extends WorldFixture {
  private record Curve(String name, List<Position> points, Mood mood) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Table(float[] weights) {}

  private DynamicBuffer<RuntimeValue> filled(World in, int inline, int length) {
    ComponentType type =
        ComponentType.described("Item" + inline, ComponentKind.BUFFER, Struct.ofSize(4))
            .withInlineCapacity(inline);
    DynamicBuffer<RuntimeValue> buffer = in.buffer(in.create(type), type);
    IntStream.range(0, length).forEach(_ -> buffer.add(RuntimeValue.zero(type)));
    return buffer;
  }

  @ParameterizedTest
  @CsvSource({"12, 12, 12", "12, 13, 24", "12, 24, 24", "12, 25, 48", "0, 1, 8", "8, 10, 16"})
  void buffersDouble(int inline, int length, int capacity) {
    DynamicBuffer<RuntimeValue> buffer = filled(world, inline, length);
    assertThat(buffer.capacity()).isEqualTo(capacity);
    assertThat(buffer.isSpilled()).isEqualTo(length > inline);
    assertThat(BufferPolicy.DOUBLING.capacityAfterFilling(inline, length)).isEqualTo(capacity);
  }

  @ParameterizedTest
  @CsvSource({
    "DOUBLING, 10, 10, true",
    "DOUBLING, 3, 8, false",
    "EXACT, 10, 10, true",
    "EXACT, 3, 3, true"
  })
  void trimmingFollowsThePolicy(BufferPolicy policy, int length, int capacity, boolean spilled) {
    try (World other = new World("Other", WorldOptions.defaults().withBufferPolicy(policy))) {
      DynamicBuffer<RuntimeValue> buffer = filled(other, 8, length);
      buffer.ensureCapacity(100);
      buffer.trimExcess();
      assertThat(List.of(buffer.capacity(), buffer.isSpilled()))
          .isEqualTo(List.of(capacity, spilled));
    }
  }

  @Test
  void theDefaultInlineCapacityIsWhatFits128Bytes() {
    @BufferElement
    record Corner(float x, float y, float z) {}
    assertThat(world.addBuffer(world.create(), Corner.class).capacity()).isEqualTo(10);
    assertThat(world.census().archetypes().getLast().entityBytes()).hasValue(8 + 16 + 120);
  }

  @Test
  void aSingletonExistsExactlyOnce() {
    assertThatThrownBy(() -> world.singleton(Health.class)).hasMessageContaining("there are 0");
    world.setSingleton(new Health(1));
    world.setSingleton(new Health(2));
    assertThat(world.singleton(Health.class)).isEqualTo(new Health(2));
    world.create(new Health(3));
    assertThatThrownBy(() -> world.singleton(Health.class)).hasMessageContaining("there are 2");
  }

  @Test
  void aDescriptionAndARecordOfOneLayoutAreOneType() {
    ComponentType team =
        ComponentType.described(
            "Team", ComponentKind.SHARED, Struct.builder().field("id", FieldType.INT).build());
    Entity described = world.create(RuntimeValue.zero(team).with("id", 7));
    Entity declared = world.create(new Team(7));
    assertThat(world.get(described, Team.class)).isEqualTo(new Team(7));
    assertThat(world.get(declared, team).get("id")).isEqualTo(7);
    assertThat(world.census().totals().chunks()).isEqualTo(1);
  }

  @Test
  void twoRecordsWithOneSimpleNameStayApart() {
    record Prefab(long points) {}
    Entity entity = world.create(dev.chunkscope.component.Prefab.class, new Prefab(2));
    assertThat(world.get(entity, Prefab.class).points()).isEqualTo(2);
    assertThat(world.census().types())
        .extracting(TypeInfo::name)
        .contains("Prefab", Prefab.class.getName());
  }

  @Test
  void aBlobIsAnImmutableCopyThatAnyThreadReads() {
    float[] weights = {1, 2};
    BlobRef<Table> table = world.blobs().create(new Table(weights));
    Curve curve = new Curve("arc", List.of(new Position(1, 2, 3)), Mood.ANGRY);
    BlobRef<Curve> shared = world.blobs().create(curve);
    weights[0] = 9;
    world.blobs().read(table, Table.class).weights()[1] = 9;
    assertThat(world.blobs().read(table, Table.class).weights()).containsExactly(1, 2);
    assertThat(CompletableFuture.supplyAsync(() -> world.blobs().read(shared, Curve.class)).join())
        .isEqualTo(curve);
    assertThat(world.census().outside().blobBytes()).isEqualTo((4 + 8) + (2 + 3 + 4 + 12 + 4));
    world.blobs().close(shared);
    assertThat(world.census().outside().blobs()).isEqualTo(1);
    assertThatThrownBy(() -> world.blobs().read(shared, Curve.class))
        .hasMessageContaining("closed");
  }

  @Test
  void aNativeListLivesUntilItsMakerClosesIt() {
    record Inventory(NativeListRef<Health> items) {}
    NativeListRef<Health> ref = world.nativeLists().create(Health.class);
    Entity clone = world.instantiate(world.create(new Inventory(ref)));
    DynamicBuffer<Health> items =
        world.nativeLists().open(world.get(clone, Inventory.class).items(), Health.class);
    IntStream.range(0, 9).forEach(i -> items.add(new Health(i)));
    assertThat(world.census().outside().nativeListBytes()).isEqualTo(16 * 4);
    assertThat(world.nativeLists().open(ref, Health.class).get(8)).isEqualTo(new Health(8));
    world.nativeLists().close(ref);
    world.nativeLists().create(Health.class);
    assertThatThrownBy(items::size).hasMessageContaining("closed");
    assertThatThrownBy(() -> world.nativeLists().close(ref)).hasMessageContaining("closed");
  }

  @Test
  void freedChunksAndBlocksAreReused() {
    try (World small = new World("Small", WorldOptions.defaults().withMemoryBudget(20_000))) {
      for (int round = 0; round < 1000; round++) {
        Entity entity = small.create(Waypoint.class, new Team(round));
        small.buffer(entity, Waypoint.class).ensureCapacity(100);
        small.destroy(entity);
      }
      assertThat(small.census().outside().pooledChunks()).isEqualTo(1);
    }
  }
}
