package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Label;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Stunned;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.iteration.Row;
import dev.chunkscope.system.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a row and a parallel visit can reach, and what they cannot. */
class ReachTest extends WorldFixture {
  @Test
  void aRowOfATypedVisitReachesEveryKind() {
    world.create(new Health(0));
    Entity rich =
        world.create(
            new Health(1),
            new Team(2),
            new Label("a"),
            new Bounds(3),
            Waypoint.class,
            new Burning(4));
    world.setEnabled(rich, Burning.class, false);
    List<Object> seen = new ArrayList<>();

    world
        .query(Health.class)
        .forEach(
            Health.class,
            (row, _) -> {
              seen.add(row.find(Team.class));
              if (row.has(Burning.class)) {
                seen.addAll(List.of(row.find(Burning.class), row.get(Bounds.class)));
                row.set(new Label(row.get(Label.class).text() + "b"));
                row.set(new Burning(row.get(Burning.class).heat() + 1));
                row.setEnabled(Burning.class, true);
                row.buffer(Waypoint.class).add(new Waypoint(1, 2, 3));
              }
            });

    assertThat(seen)
        .containsExactly(
            Optional.empty(), Optional.of(new Team(2)), Optional.empty(), new Bounds(3));
    assertThat(world.get(rich, Label.class)).isEqualTo(new Label("ab"));
    assertThat(world.get(rich, Burning.class)).isEqualTo(new Burning(5));
    assertThat(world.hasEnabled(rich, Burning.class)).isTrue();
    assertThat(world.buffer(rich, Waypoint.class)).containsExactly(new Waypoint(1, 2, 3));
  }

  @Test
  void aWriteThroughARowCountsAsAChangeAndAReadDoesNot() {
    world.create(Health.class, Position.class);
    List<Consumer<Row>> visits =
        List.of(_ -> {}, row -> row.get(Position.class), row -> row.set(new Position(1, 1, 1)));
    Query moved = world.query(Position.class).whereChanged(Position.class);
    List<Integer> seen = new ArrayList<>();
    Simulation simulation = new Simulation(world).add("Watch", _ -> seen.add(moved.count()));
    for (Consumer<Row> visit : visits) {
      world.query(Health.class).forEach(Health.class, (row, _) -> visit.accept(row));
      simulation.update(1);
    }
    assertThat(seen).containsExactly(1, 0, 1);
  }

  @Test
  void aRowRefusesWhatWouldMoveItsEntityOrWhatTheEntityLacks() {
    world.create(new Health(1), new Team(1));
    Query query = world.query(Health.class);
    assertThatThrownBy(() -> query.forEach(Health.class, (row, _) -> row.set(new Team(2))))
        .hasMessageContaining("CommandBuffer");
    assertThatThrownBy(() -> query.forEach(row -> row.set(new Burning(2))))
        .hasMessageContaining("has no Burning");
    List<Row> kept = new ArrayList<>();
    query.forEach(kept::add);
    query.forEach(Health.class, (row, _) -> kept.add(row));
    assertThat(kept)
        .allSatisfy(
            row ->
                assertThatThrownBy(() -> row.get(Health.class)).hasMessageContaining("was kept"));
  }

  @Test
  void switchingOnWhatIsThereIsNoStructuralChange() {
    Entity entity = world.create(new Health(1), new Burning(5));
    world.setEnabled(entity, Burning.class, false);

    world.query(Health.class).forEach(row -> world.addEnabled(row.entity(), Burning.class));

    assertThat(world.query(Burning.class).entities()).containsExactly(entity);
    assertThat(world.get(entity, Burning.class)).isEqualTo(new Burning(5));
    assertThat(world.hasEnabled(entity, Stunned.class)).isFalse();
    assertThatThrownBy(() -> world.addEnabled(entity, Position.class))
        .hasMessageContaining("@Enableable");
    assertThat(world.has(entity, Position.class)).isFalse();
  }

  @Test
  void aParallelVisitReadsWhatItDoesNotWrite() {
    List<Entity> chasers = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      Entity prey = world.create(new Health(i), Waypoint.class);
      world.buffer(prey, Waypoint.class).add(new Waypoint(0, -i, 0));
      chasers.add(world.create(new Target(prey), Position.class));
    }

    world
        .query(Target.class, Position.class)
        .forEachChunkInParallel(
            new CommandBuffer(world),
            (chunk, _) -> {
              Column<Position> positions = chunk.write(Position.class);
              OtherEntities others = chunk.others();
              for (int slot = 0; slot < chunk.count(); slot++) {
                Entity prey = chunk.get(slot, Target.class).entity();
                if (others.isAlive(prey) && !others.has(prey, Position.class)) {
                  float y = others.buffer(prey, Waypoint.class).get(0).y();
                  positions.set(slot, new Position(others.get(prey, Health.class).points(), y, 0));
                }
              }
            });

    for (int i = 0; i < chasers.size(); i++) {
      assertThat(world.get(chasers.get(i), Position.class)).isEqualTo(new Position(i, -i, 0));
    }
  }

  static Stream<BiConsumer<ChunkView, Entity>> races() {
    return Stream.of(
        (chunk, other) ->
            chunk.write(Burning.class).set(0, chunk.others().get(other, Burning.class)),
        (chunk, other) ->
            chunk.setEnabled(0, Burning.class, chunk.others().hasEnabled(other, Burning.class)),
        (chunk, other) -> chunk.others().buffer(other, Waypoint.class).clear(),
        (chunk, other) ->
            chunk
                .buffer(0, Waypoint.class)
                .ensureCapacity(chunk.others().buffer(other, Waypoint.class).size()),
        (chunk, other) -> chunk.set(chunk.others().get(other, Bounds.class)));
  }

  @ParameterizedTest
  @MethodSource("races")
  void aParallelVisitCannotWriteWhatItReadsFromOthers(BiConsumer<ChunkView, Entity> race) {
    Entity other = world.createMany(500, Burning.class, Waypoint.class, Bounds.class).getLast();
    Query query = world.query(Burning.class);
    assertThatThrownBy(
            () ->
                query.forEachChunkInParallel(
                    new CommandBuffer(world), (chunk, _) -> race.accept(chunk, other)))
        .hasMessageContaining("cannot both write");
    query.forEachChunk(chunk -> race.accept(chunk, other));
  }

  @Test
  void aParallelVisitCannotRecordInABufferFromOutside() {
    world.createMany(1000, Health.class);
    Query query = world.query(Health.class);
    CommandBuffer outside = new CommandBuffer(world);
    Simulation simulation =
        new Simulation(world)
            .add(
                "Reaper",
                frame ->
                    query.forEachChunkInParallel(
                        outside, (chunk, _) -> frame.commands().destroy(chunk.entity(0))));

    assertThatThrownBy(() -> simulation.update(1)).hasMessageContaining("frame.commands()");
    assertThatThrownBy(
            () -> query.forEachChunkInParallel(outside, (_, _) -> outside.create(Health.class)))
        .hasMessageContaining("cannot share a command buffer");
    assertThat(outside.isEmpty()).isTrue();
    assertThat(world.entityCount()).isEqualTo(1000);
  }
}
