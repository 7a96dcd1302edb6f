package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components.Health;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.system.SystemGroup;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With several simulations too: step, save, load, step equals step, step. */
class SavedClocksTest {
  private static final int UPDATES = 40;

  @TempDir Path folder;

  @Test
  void aSaveBetweenAnyTwoUpdatesChangesNothing() throws IOException {
    for (int seed = 0; seed < 20; seed++) {
      int saveAt = new Random(seed).nextInt(10, UPDATES);
      assertThat(play(seed, saveAt)).as("seed %s", seed).isEqualTo(play(seed, -1));
    }
  }

  private List<String> play(int seed, int saveAt) throws IOException {
    Random random = new Random(seed);
    List<String> log = new ArrayList<>();
    World world = new World("Clocks");
    world.create(new Health(0));
    List<Simulation> simulations = simulationsOf(world, log);
    for (int update = 0; update < UPDATES; update++) {
      if (update == saveAt) {
        Snapshots.save(world, folder.resolve("clocks.world"));
        world.close();
        world = Snapshots.load(folder.resolve("clocks.world"));
        simulations = simulationsOf(world, log);
      }
      simulations.get(update < 2 ? update : random.nextInt(2)).update(random.nextFloat(0.05f));
      log.add("world " + world.census().frame());
    }
    world.close();
    return log;
  }

  private static List<Simulation> simulationsOf(World world, List<String> log) {
    SystemGroup physics =
        new SystemGroup()
            .fixedStep(0.02f)
            .add(
                "Physics",
                step -> {
                  log.add("step " + clockOf(step));
                  world.setSingleton(new Health((int) step.number()));
                });
    Simulation drawing =
        new Simulation(world)
            .add(
                "Draw",
                frame -> {
                  int changed = world.query(Health.class).whereChanged(Health.class).count();
                  log.add("draw " + clockOf(frame) + " " + changed);
                });
    return List.of(new Simulation(world).add(physics), drawing);
  }

  private static String clockOf(Frame frame) {
    return frame.number() + " at " + frame.time();
  }
}
