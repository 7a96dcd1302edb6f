package dev.chunkscope.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.Activity;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.component.Entity;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What the world records about each system, from which findings lay blame. */
class ActivityTest extends WorldFixture {
  private Activity activity() {
    return world.census().activity().orElseThrow();
  }

  @Test
  void aSystemThatOnlyShufflesEntitiesGainsNothingNet() {
    List<Entity> crowd = world.createMany(10, Health.class);
    new Simulation(world)
        .add("Spawn", frame -> frame.world().createMany(300, Position.class))
        .add(
            "Shuffle",
            frame -> {
              crowd.forEach(entity -> frame.commands().add(entity, Enemy.class));
              crowd.forEach(entity -> frame.commands().remove(entity, Enemy.class));
            })
        .update(1);

    assertThat(activity().flows())
        .extracting(
            Activity.Flow::system,
            Activity.Flow::chunksGained,
            Activity.Flow::netChunks,
            Activity.Flow::entitiesGained,
            Activity.Flow::netEntities)
        .containsExactly(
            tuple("Spawn", 3L, 3L, 300L, 300L),
            tuple("Shuffle", 1L, 0L, 10L, 0L),
            tuple("Shuffle", 1L, 0L, 10L, 0L));
  }

  @Test
  void movesTellRelabelledChunksFromCopiedEntities() {
    Simulation simulation =
        new Simulation(world)
            .add("Spawn", _ -> world.createMany(3, Health.class))
            .add("Tag", _ -> world.query().without(Enemy.class).build().add(Enemy.class));
    simulation.update(1);
    simulation.update(1);

    List<Optional<String>> ids =
        world.census().archetypes().stream().map(ArchetypeInfo::id).map(Optional::of).toList();
    assertThat(activity().moves())
        .extracting(
            Activity.Move::system,
            Activity.Move::from,
            Activity.Move::to,
            Activity.Move::entities,
            Activity.Move::relabelledChunks)
        .containsExactly(
            tuple("Spawn", Optional.empty(), ids.get(0), 6L, 0L),
            tuple("Tag", ids.get(0), ids.get(1), 6L, 2L));
  }

  @Test
  void anyUseOfAFilterByASharedValueIsRecorded() {
    world.create(new Team(1));
    new Simulation(world)
        .add("Count", _ -> world.query(Team.class).where(new Team(2)).count())
        .add("Walk", _ -> world.query(Team.class).forEachChunk(_ -> {}))
        .update(1);

    assertThat(activity().filters())
        .extracting(Activity.SharedFilter::system, Activity.SharedFilter::type)
        .containsExactly(tuple("Count", "Team"));
  }

  @Test
  void aFilterThatWasUsedOnceIsNeverForgotten() {
    world.create(new Team(1));
    Simulation game =
        new Simulation(world)
            .add(
                "Menu",
                frame -> {
                  if (frame.number() == 5) {
                    world.query(Team.class).where(new Team(2)).count();
                  }
                });
    for (int frame = 0; frame < 200; frame++) {
      game.update(1);
      assertThat(activity().filters()).as("frame %s", frame).hasSize(frame < 5 ? 0 : 1);
    }

    assertThat(activity().filters().getFirst().system()).isEqualTo("Menu");
    assertThat(activity().filters().getFirst().count()).isZero();
  }
}
