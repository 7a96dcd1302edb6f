package dev.chunkscope.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Health;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.Entity;
import dev.chunkscope.world.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Frames and time: of several simulations, of fixed steps, and after a system has thrown. */
class ClocksTest extends WorldFixture {
  private final List<String> log = new ArrayList<>();

  private GameSystem logging(String name) {
    return frame -> log.add(name + frame.number() + "@" + frame.time());
  }

  @Test
  void simulationsThatTakeTurnsCountTheirOwnFramesAndMakeOneOfTheWorlds() {
    Simulation logic = new Simulation(world).add("Logic", logging("L"));
    Simulation drawing =
        new Simulation(world).add(new SystemGroup().every(2).add("Draw", logging("D")));
    for (int frame = 0; frame < 3; frame++) {
      logic.update(1);
      drawing.update(0.25f);
    }
    assertThat(log).containsExactly("L0@0.0", "D0@0.0", "L1@1.0", "L2@2.0", "D2@0.5");
    assertThat(world.census().frame()).isEqualTo(3);
  }

  @Test
  void theWorldsFramesGoOnWhenTheSimulationThatLedStops() {
    Simulation menu = new Simulation(world);
    Simulation game = new Simulation(world);
    for (int frame = 0; frame < 100; frame++) {
      menu.update(1);
    }
    for (int frame = 0; frame < 10; frame++) {
      game.update(1);
    }
    // Its first frame could still have been the other half of the menu's last.
    assertThat(world.census().frame()).isEqualTo(109);
  }

  @Test
  void aLaterSimulationStartsWhereTheWorldIs() {
    for (int level = 0; level < 3; level++) {
      new Simulation(world).add("Level", logging("L")).update(2);
    }
    assertThat(log).containsExactly("L0@0.0", "L1@2.0", "L2@4.0");
  }

  @Test
  void systemsOfOneNameInTwoSimulationsEachSeeAChange() {
    Entity entity = world.create(new Health(1));
    Query hurt = world.query(Health.class).whereChanged(Health.class);
    List<Integer> seen = new ArrayList<>();
    Simulation first = new Simulation(world).add("Sync", _ -> seen.add(hurt.count()));
    Simulation second = new Simulation(world).add("Sync", _ -> seen.add(hurt.count()));
    for (int frame = 0; frame < 3; frame++) {
      if (frame == 2) {
        world.set(entity, new Health(2));
      }
      first.update(1);
      second.update(1);
    }
    assertThat(seen).containsExactly(1, 1, 0, 0, 1, 1);
  }

  @Test
  void aSystemThatThrewSeesItsChangesAgainInTheNextFrame() {
    world.create(new Health(1));
    Query hurt = world.query(Health.class).whereChanged(Health.class);
    Simulation simulation =
        new Simulation(world)
            .add(
                "Bars",
                frame -> {
                  if (frame.number() == 0) {
                    throw new ArithmeticException();
                  }
                  log.add(frame.number() + ":" + hurt.count());
                });
    assertThatThrownBy(() -> simulation.update(1)).isInstanceOf(ArithmeticException.class);
    simulation.update(1);
    simulation.update(1);
    assertThat(log).containsExactly("1:1", "2:0");
  }

  @ParameterizedTest
  @CsvSource({"0.06, 0.02, 3", "0.1, 0.02, 5", "0.016666668, 0.016666668, 1", "0.3, 0.1, 3"})
  void aFrameThatIsAWholeNumberOfStepsAlwaysRunsThatMany(float frame, float step, int steps) {
    int[] runs = {0};
    Simulation simulation =
        new Simulation(world).add(new SystemGroup().fixedStep(step).add("Physics", _ -> runs[0]++));
    for (int frames = 1; frames <= 2000; frames++) {
      simulation.update(frame);
      assertThat(runs[0]).isEqualTo(frames * steps);
    }
  }

  @Test
  void unevenFramesRunEachStepOnce() {
    List<Long> steps = new ArrayList<>();
    SystemGroup physics =
        new SystemGroup().fixedStep(1 / 64f).add("Physics", f -> steps.add(f.number()));
    Simulation simulation = new Simulation(world).add(physics);
    Random random = new Random(1);
    int ticks = 0;
    for (int frame = 0; frame < 500; frame++) {
      int elapsed = random.nextInt(50);
      ticks += elapsed;
      simulation.update(elapsed / 1024f);
    }
    assertThat(steps).isEqualTo(LongStream.range(0, ticks / 16).boxed().toList());
  }

  @Test
  void eachStepRunsTheWholeGroupWithItsOwnTimeAndPlaysItsCommandsBack() {
    SystemGroup physics =
        new SystemGroup()
            .fixedStep(0.5f)
            .add("Spawn", frame -> frame.commands().create(Health.class))
            .add(
                "Count",
                frame ->
                    log.add(frame.time() + "+" + frame.deltaTime() + ":" + world.entityCount()));
    new Simulation(world).add(physics).add("After", logging("A")).update(1.25f);
    assertThat(log).containsExactly("0.0+0.5:1", "0.5+0.5:2", "A0@0.0");
  }

  @Test
  void aLongFrameCatchesUpOnlySoFar() {
    new Simulation(world)
        .add(new SystemGroup().fixedStep(0.5f).add("Second", logging("S")))
        .add(new SystemGroup().fixedStep(0.5f, 1).add("One", logging("O")))
        .update(600);
    assertThat(log).containsExactly("S1198@599.0", "S1199@599.5", "O1199@599.5");
    assertThatThrownBy(() -> new SystemGroup().fixedStep(0)).hasMessageContaining("above 0");
  }
}
