package dev.chunkscope.tooling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.component.Shared;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.hook.FrameHook;
import dev.chunkscope.hook.Hooks;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HooksTest {
  record Health(int points, float armour) {}

  @Shared
  record Team(int number) {}

  private final World world = new World("Hooked");
  private final Simulation game = new Simulation(world);
  private final List<FrameCounters> frames = new ArrayList<>();
  private final List<long[]> kept = new ArrayList<>();

  private class Listening implements FrameHook {
    @Override
    public boolean mayRun(String system, boolean startsFrame) {
      return true;
    }

    @Override
    public void frameEnded(FrameCounters counters) {
      frames.add(counters);
    }

    @Override
    public boolean systemFailed(String system, Throwable error) {
      return false;
    }

    @Override
    public void worldClosing() {}
  }

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void aHookThatThrowsIsDroppedAndTheGameNeverKnows() {
    List<Throwable> faults = new ArrayList<>();
    Hooks hooks = WorldAccess.hooksOf(world);
    hooks.add(
        new Listening() {
          @Override
          public boolean mayRun(String system, boolean startsFrame) {
            throw new StackOverflowError();
          }

          @Override
          public void dropped(Throwable fault) {
            faults.add(fault);
          }
        });
    hooks.add(new Listening());
    game.add("Idle", _ -> {});

    assertThat(game.update(1)).isTrue();
    assertThat(game.update(1)).isTrue();
    assertThat(faults).singleElement().isInstanceOf(StackOverflowError.class);
    assertThat(frames).extracting(FrameCounters::frame).containsExactly(1L, 2L);
  }

  @Test
  void eachSystemIsChargedItsOwnGarbage() {
    game.add("Wasteful", _ -> kept.add(new long[1 << 20])).add("Idle", _ -> {});
    WorldAccess.hooksOf(world).add(new Listening());

    game.update(1);

    List<FrameCounters.SystemRun> runs = frames.getFirst().runs();
    assertThat(runs)
        .extracting(FrameCounters.SystemRun::system)
        .containsExactly("Wasteful", "Idle");
    assertThat(runs.getFirst().garbageBytes()).isBetween(8L << 20, 9L << 20);
    assertThat(runs.getLast().garbageBytes()).isLessThan(1 << 16);
    assertThat(kept).hasSize(1);
  }

  @Test
  void aChunkIsTracedToTheLineThatMadeItOrThatRecordedTheCommand() {
    game.add("Direct", this::createNow).add("Deferred", this::createLater);
    WorldAccess.hooksOf(world).add(new Listening());

    game.update(1);

    assertThat(frames.getFirst().sites())
        .allMatch(site -> site.archetype().equals(world.census().archetypes().getLast().id()))
        .extracting(site -> site.system() + " " + site.place().replaceAll(":\\d+", ""))
        .containsOnly(
            "Direct dev.chunkscope.tooling.HooksTest.createNow(HooksTest.java)",
            "Deferred dev.chunkscope.tooling.HooksTest.createLater(HooksTest.java)");
  }

  private void createNow(Frame frame) {
    frame.world().create(new Team(1));
  }

  private void createLater(Frame frame) {
    frame.commands().create(new Team(2));
  }
}
