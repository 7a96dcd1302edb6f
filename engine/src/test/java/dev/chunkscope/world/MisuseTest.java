package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Material;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.Invariants;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.component.Struct;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.iteration.FloatSpan;
import dev.chunkscope.system.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each misuse says what, where and what to do, and leaves the world valid. */
class MisuseTest extends WorldFixture {
  @Test
  void aDeadHandleIsRefused() {
    Entity dead = world.create(new Health(1));
    world.destroy(dead);
    world.create(new Health(2));
    assertThatThrownBy(() -> world.get(dead, Health.class))
        .hasMessageContainingAll("Cannot read entity 0:1", "destroyed", "isAlive");
    assertThat(world.isAlive(Entity.NONE)).isFalse();
  }

  @Test
  void aMissingComponentIsNamedBesideThoseThatAreThere() {
    Entity entity = world.create(new Health(1));
    assertThatThrownBy(() -> world.set(entity, new Position(0, 0, 0)))
        .hasMessageContainingAll("Entity 0:1 has no Position", "[Health]", "Add it first");
  }

  @Test
  void aStructuralChangeWhileIteratingNamesTheSystem() {
    world.create(new Health(1));
    Simulation simulation =
        new Simulation(world)
            .add(
                "IgniteSystem",
                _ ->
                    world
                        .query(Health.class)
                        .forEach(
                            Health.class, (row, _) -> world.add(row.entity(), new Burning(1))));
    assertThatThrownBy(() -> simulation.update(1))
        .hasMessage(
            "Cannot add Burning to entity 0:1 while IgniteSystem iterates a query."
                + " Record the change in a CommandBuffer instead.");
    assertThat(world.createMany(2, Health.class)).hasSize(2);
  }

  @Test
  void everyStructuralCallIsRefusedWhileIterating() {
    Entity entity = world.create(new Health(1), new Team(1));
    Query query = world.query(Health.class);
    List<Runnable> calls =
        List.of(
            () -> world.create(),
            () -> world.createMany(1),
            () -> world.instantiate(entity),
            () -> world.destroy(entity),
            () -> world.remove(entity, Health.class),
            () -> world.set(entity, new Team(2)),
            () -> query.add(Enemy.class),
            () -> query.remove(Team.class),
            query::destroy,
            world::compact,
            world::close,
            () -> world.handOver(new Thread(() -> {})),
            () -> new CommandBuffer(world).playBack());
    for (Runnable call : calls) {
      assertThatThrownBy(() -> query.forEachChunk(_ -> call.run()))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("iterates");
    }
  }

  @Test
  void viewsExpireWithTheirVisit() {
    world.create(new Position(1, 2, 3));
    List<Runnable> kept = new ArrayList<>();
    Query query = world.query(Position.class);
    query.forEach(Position.class, (row, _) -> kept.add(row::entity));
    query.forEachChunk(
        chunk -> {
          Column<Position> column = chunk.write(Position.class);
          FloatSpan span = chunk.writeFloats(Position.class);
          kept.addAll(List.of(chunk::count, () -> column.get(0), () -> span.scale(2)));
        });
    assertThat(kept)
        .hasSize(4)
        .allSatisfy(use -> assertThatThrownBy(use::run).hasMessageContaining("was kept after"));
  }

  @Test
  void aColumnKeepsToItsChunkAndItsAccess() {
    world.create(new Health(1));
    world
        .query(Health.class)
        .forEachChunk(
            chunk -> {
              assertThatThrownBy(() -> chunk.read(Health.class).get(1))
                  .isInstanceOf(IndexOutOfBoundsException.class);
              assertThatThrownBy(() -> chunk.read(Health.class).set(0, new Health(2)))
                  .hasMessageContaining("taken for reading");
              assertThatThrownBy(() -> chunk.readFloats(Health.class))
                  .hasMessageContaining("not floats");
            });
    assertThat(world.singleton(Health.class)).isEqualTo(new Health(1));
  }

  @Test
  void aBufferExpiresWithAStructuralChange() {
    DynamicBuffer<Waypoint> path = world.addBuffer(world.create(), Waypoint.class);
    assertThat(thrownOnAnotherThread(path::size)).hasMessageContaining("belongs to thread");
    world.create();
    assertThatThrownBy(path::clear)
        .hasMessageContainingAll("Waypoint", "structural change", "again");
  }

  @Test
  void aClosedWorldThrowsAndDoesNotCrash() {
    Entity entity = world.create(new Health(1));
    DynamicBuffer<Waypoint> path = world.addBuffer(entity, Waypoint.class);
    Query query = world.query(Health.class);
    world.close();
    world.close();
    for (Runnable use :
        List.<Runnable>of(
            () -> world.get(entity, Health.class), path::size, query::count, world::census)) {
      assertThatThrownBy(use::run).hasMessageContaining("World \"Test\" is closed");
    }
  }

  @Test
  void ownershipMovesOnlyByHandOver() throws InterruptedException {
    Thread home = Thread.currentThread();
    Thread worker =
        new Thread(
            () -> {
              world.create();
              world.handOver(home);
            });
    world.handOver(worker);
    assertThatThrownBy(world::entityCount).hasMessageContaining("handOver");
    worker.start();
    worker.join();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void aBadValueChangesNothing() {
    Entity entity = world.create(new Health(1));
    Mind broken = new Mind(true, 1, null, new Health(1), (byte) 0);
    assertThatThrownBy(() -> world.add(entity, new Health(2), new Team(1), broken))
        .hasMessageContaining("Mind.mood is null");
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
    assertThat(world.census().sharedValues()).isEmpty();
    assertThatThrownBy(() -> world.create(new Health(1), new Health(2)))
        .hasMessageContaining("once");
    assertThatThrownBy(() -> world.create(new Waypoint(0, 0, 0)))
        .hasMessageContaining("Pass its class");
    assertThatThrownBy(() -> world.create(Material.class)).hasMessageContaining("pass an instance");
  }

  @Test
  void aRecordThatIsNotPlainSaysWhichField() {
    record Named(int id, String name) {}
    assertThatThrownBy(() -> world.create(new Named(1, "a")))
        .hasMessageContainingAll("Named.name is a String", "@Managed");
  }

  @Test
  void anEntityTooLargeForAChunkListsItsTypes() {
    ComponentType huge = ComponentType.described("Huge", ComponentKind.DATA, Struct.ofSize(16_256));
    assertThatThrownBy(() -> world.create(huge, Health.class))
        .hasMessageContainingAll("does not fit a chunk", "Huge 16,256 B", "Health 4 B");
    assertThat(world.census().archetypes()).isEmpty();
  }

  @Test
  void aSeventeenthSharedTypeIsRefused() {
    Object[] types =
        IntStream.range(0, 17)
            .mapToObj(i -> ComponentType.described("S" + i, ComponentKind.SHARED, Struct.ofSize(4)))
            .toArray();
    Entity entity = world.create(Arrays.copyOf(types, 16));
    assertThatThrownBy(() -> world.add(entity, types[16]))
        .hasMessageContaining("at most 16 shared");
  }

  @Test
  void passingTheBudgetLeavesTheWorldAsItWas() {
    try (World small = new World("Small", WorldOptions.defaults().withMemoryBudget(2 * 16_384))) {
      Entity first = small.create(new Health(1), new Team(1), Waypoint.class);
      small.create(new Health(2), new Team(2), Waypoint.class);
      List<String> before = Invariants.placement(small);
      for (Runnable tooMuch :
          List.<Runnable>of(
              () -> small.set(first, new Team(3)),
              () -> small.createMany(1000, new Health(1), new Team(1), Waypoint.class),
              () -> small.instantiate(first, 1000),
              () -> small.buffer(first, Waypoint.class).ensureCapacity(9),
              () -> small.blobs().create(new Health(1)))) {
        assertThatThrownBy(tooMuch::run)
            .isInstanceOf(MemoryBudgetException.class)
            .hasMessageContainingAll("Small", "32.0 KiB");
        Invariants.check(small);
        assertThat(Invariants.placement(small)).isEqualTo(before);
      }
    }
  }

  @Test
  void aCheckedExceptionFromALambdaComesWrapped() {
    world.create(new Health(1));
    IOException checked = new IOException("As a Kotlin lambda may throw");

    assertThatThrownBy(
            () -> world.query(Health.class).forEach(Health.class, (_, _) -> smuggle(checked)))
        .isInstanceOf(IllegalStateException.class)
        .hasCause(checked);
  }

  @SuppressWarnings("unchecked") // The cast is how it gets past the compiler.
  private static <T extends Throwable> void smuggle(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
