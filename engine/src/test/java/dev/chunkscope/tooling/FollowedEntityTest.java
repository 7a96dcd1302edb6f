package dev.chunkscope.tooling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.hook.FrameHook;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.FollowedEntity.Change;
import dev.chunkscope.tooling.FollowedEntity.Move;
import dev.chunkscope.tooling.FollowedEntity.Value;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FollowedEntityTest {
  record Health(int points, int armour) {}

  record Burning() {}

  record Target(Entity entity) {}

  @Shared
  record Team(int number) {}

  @BufferElement(inlineCapacity = 1)
  record Friend(int rank, Entity entity) {}

  /** Stands for the window, without which nothing is followed. */
  private static final class Watcher implements FrameHook {
    @Override
    public boolean mayRun(String system, boolean startsFrame) {
      return true;
    }

    @Override
    public void frameEnded(FrameCounters counters) {}

    @Override
    public boolean systemFailed(String system, Throwable error) {
      return false;
    }

    @Override
    public void worldClosing() {}
  }

  private final World world = new World("Followed");
  private final Simulation game = new Simulation(world);
  private final Watcher watcher = new Watcher();
  private final Entity first = world.create(new Health(100, 2), new Team(1));
  private final Entity hero = world.create(new Health(100, 2), new Team(1));

  @BeforeEach
  void watch() {
    WorldAccess.hooksOf(world).add(watcher);
  }

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void eachMoveAndChangeIsChargedToItsSystemAndFrame() {
    inFrame(1, "Reaper", frame -> frame.commands().destroy(first));
    inFrame(2, "Ignite", frame -> frame.commands().add(hero, Burning.class));
    inFrame(2, "Hurt", _ -> world.set(hero, new Health(70, 2)));
    inFrame(3, "Defect", _ -> world.set(hero, new Team(2)));
    inFrame(3, "Idle", _ -> {});
    assertThat(follow(hero).moves()).isEmpty();

    IntStream.range(0, 3).forEach(_ -> game.update(1));
    world.remove(hero, Burning.class);
    game.update(1);

    FollowedEntity followed = follow(hero);
    assertThat(followed.moves())
        .extracting(
            it -> it.change().system(),
            it -> it.change().frame(),
            Move::added,
            Move::removed,
            Move::reshared)
        .containsExactly(
            tuple("Reaper", 1L, List.of(), List.of(), List.of()),
            tuple("Ignite", 2L, List.of("Burning"), List.of(), List.of()),
            tuple("Defect", 3L, List.of(), List.of(), List.of("Team")),
            tuple("", 3L, List.of(), List.of("Burning"), List.of()));
    Value points = valueOf(followed, "Health", "points");
    assertThat(points.text()).isEqualTo("70");
    assertThat(points.change().orElseThrow())
        .extracting(Change::system, Change::frame, Change::before)
        .containsExactly("Hurt", 2L, "100");
    assertThat(valueOf(followed, "Health", "armour").change()).isEmpty();
  }

  @Test
  void aDestroyedEntityIsNotMistakenForTheNextWithItsIndex() {
    inFrame(1, "Reaper", _ -> world.destroy(hero));
    inFrame(1, "Spawner", _ -> world.create(new Health(1, 1), new Team(1)));
    follow(hero);

    game.update(1);

    FollowedEntity dead = follow(hero);
    Entity next = new Entity(hero.index(), hero.version() + 1);
    assertThat(dead.slot()).isEmpty();
    assertThat(dead.values()).isEmpty();
    assertThat(dead.successor()).contains(next);
    assertThat(dead.moves())
        .extracting(it -> it.change().system(), Move::to)
        .containsExactly(tuple("Reaper", Optional.empty()));
    assertThat(follow(new Entity(hero.index(), 0)).entity()).isEqualTo(next);
    assertThat(follow(new Entity(999, 0)).slot()).isEmpty();
  }

  @Test
  void referencesAreFoundInFieldsAndInSpilledBuffers() {
    world.add(hero, new Target(first));
    world.addBuffer(hero, Friend.class).add(new Friend(1, Entity.NONE));
    world.buffer(hero, Friend.class).add(new Friend(2, first));

    FollowedEntity followed = follow(hero);

    assertThat(valueOf(followed, "Target", "entity").reference()).contains(first);
    assertThat(valueOf(followed, "Friend", "[0]").reference()).isEmpty();
    assertThat(valueOf(followed, "Friend", "[1]").reference()).contains(first);
  }

  @Test
  void lookingAtManyOthersKeepsThePinnedEntitysMoves() {
    follow(hero);
    world.add(hero, Burning.class);

    world.instantiate(first, 20).forEach(other -> FollowedEntity.follow(world, other, false));

    assertThat(follow(hero).moves()).hasSize(1);
  }

  @Test
  void followingEndsWhenNobodyWatches() {
    follow(hero);
    WorldAccess.hooksOf(world).remove(watcher);

    game.update(1);

    assertThat(WorldAccess.hooksOf(world).isEmpty()).isTrue();
  }

  private void inFrame(int number, String system, GameSystem work) {
    game.add(
        system,
        frame -> {
          if (frame.number() + 1 == number) {
            work.update(frame);
          }
        });
  }

  private FollowedEntity follow(Entity entity) {
    return FollowedEntity.follow(world, entity, true);
  }

  private static Value valueOf(FollowedEntity followed, String type, String field) {
    return followed.values().stream()
        .filter(it -> it.type().equals(type) && it.field().equals(field))
        .findFirst()
        .orElseThrow();
  }
}
