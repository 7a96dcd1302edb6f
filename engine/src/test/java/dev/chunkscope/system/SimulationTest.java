package dev.chunkscope.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.census.Activity;
import dev.chunkscope.component.Entity;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.hook.FrameHook;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulationTest extends WorldFixture {
  private final Simulation simulation = new Simulation(world);
  private final List<String> log = new ArrayList<>();

  private GameSystem logging(String name) {
    return frame -> log.add(name + frame.number());
  }

  /** Lets a number of systems run, and takes every error. */
  private final class Stepper implements FrameHook {
    final List<FrameCounters> frames = new ArrayList<>();
    int allowed;

    @Override
    public boolean mayRun(String system, boolean startsFrame) {
      return allowed-- > 0;
    }

    @Override
    public void frameEnded(FrameCounters counters) {
      frames.add(counters);
    }

    @Override
    public boolean systemFailed(String system, Throwable error) {
      return log.add(system + " failed");
    }

    @Override
    public void worldClosing() {
      log.add("closing with " + world.entityCount());
    }
  }

  @Test
  void systemsAndGroupsRunInOrder() {
    SystemGroup slow = new SystemGroup().add("b", logging("b")).add("c", logging("c")).every(2);
    simulation.add("a", logging("a")).add(slow).add("d", logging("d"));
    IntStream.range(0, 3).forEach(_ -> simulation.update(1));
    slow.setEnabled(false);
    IntStream.range(0, 2).forEach(_ -> simulation.update(1));
    assertThat(String.join(" ", log)).isEqualTo("a0 b0 c0 d0 a1 d1 a2 b2 c2 d2 a3 d3 a4 d4");
  }

  @Test
  void aChangeFilterSeesOthersWritesButNotItsOwn() {
    List<Entity> all = world.createMany(256, new Health(1), new Position(0, 0, 0));
    List<Integer> seen = new ArrayList<>();
    Query changed = world.query(Health.class).whereChanged(Health.class);
    simulation.add(
        "Reader",
        _ ->
            world
                .query(Health.class, Position.class)
                .update(Position.class, Health.class, (p, _) -> p));
    simulation.add(
        "Reactor",
        _ -> {
          seen.add(changed.count());
          changed.update(Health.class, health -> health);
        });
    simulation.update(1);
    simulation.update(1);
    world.set(all.getLast(), new Health(2));
    simulation.update(1);
    simulation.update(1);
    assertThat(seen).containsExactly(256, 0, 128, 0);
  }

  @Test
  void deferredChangesCountAgainstTheirRecorder() {
    List<Entity> all = world.createMany(3, new Health(1), new Team(0), Friend.class);
    CommandBuffer later = new CommandBuffer(world);
    simulation
        .add("Igniter", _ -> all.forEach(entity -> later.add(entity, new Burning(1))))
        .add("Barrier", _ -> later.playBack())
        .add("Turncoat", _ -> world.set(all.getFirst(), new Team(1)))
        .add("Social", _ -> world.buffer(all.getLast(), Friend.class).ensureCapacity(3))
        .add("Reader", _ -> world.query(Health.class).forEachChunk(_ -> {}))
        .add("Reaper", frame -> frame.commands().destroy(all.getFirst()))
        .update(1);
    Activity activity = world.census().activity().orElseThrow();
    assertThat(activity.counters())
        .extracting(
            c -> c.system() + " " + c.event() + " " + c.type().orElse("all") + " " + c.count())
        .contains(
            "Igniter ADDED Burning 3",
            "Igniter ARCHETYPES_MADE all 1",
            "Igniter CHUNKS_MADE all 1",
            "Turncoat SHARED_SET Team 1",
            "Social SPILLED Friend 1",
            "Reaper DESTROYED Health 1")
        .noneMatch(line -> line.startsWith("Barrier") || line.contains("CREATED"));
    assertThat(activity.queries())
        .extracting(walk -> List.of(walk.system(), walk.types(), walk.chunks(), walk.entities()))
        .containsExactly(List.of("Reader", List.of("Health"), 2L, 3L));
  }

  @Test
  void aHeldFrameReturnsAndGoesOnWhereItStopped() {
    Stepper stepper = new Stepper();
    WorldAccess.hooksOf(world).add(stepper);
    simulation.add("a", _ -> world.create()).add("b", logging("b"));
    assertThat(simulation.update(1)).isFalse();
    assertThat(world.entityCount()).isZero();
    stepper.allowed = 1;
    assertThat(simulation.update(1)).isFalse();
    assertThat(log).isEmpty();
    stepper.allowed = 1;
    assertThat(simulation.update(1)).isTrue();
    assertThat(stepper.frames)
        .singleElement()
        .matches(f -> f.frame() == 1 && f.entities() == 1 && f.chunks() == 1);
    world.close();
    assertThat(log).containsExactly("b0", "closing with 1");
  }

  @Test
  void aSystemThatThrowsLosesItsCommands() {
    simulation
        .add(
            "Broken",
            frame -> {
              frame.commands().create();
              throw new ArithmeticException();
            })
        .add("Next", logging("next"));
    assertThatThrownBy(() -> simulation.update(1)).isInstanceOf(ArithmeticException.class);
    Stepper stepper = new Stepper();
    stepper.allowed = 2;
    WorldAccess.hooksOf(world).add(stepper);
    assertThat(simulation.update(1)).isTrue();
    assertThat(log).containsExactly("Broken failed", "next1");
    assertThat(world.entityCount()).isZero();
  }
}
