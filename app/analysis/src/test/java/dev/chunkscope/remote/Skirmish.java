package dev.chunkscope.remote;

import dev.chunkscope.census.Census;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.Shared;
import dev.chunkscope.probe.Probe;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A small game of a steady size. Each frame, Spawner makes an entity with a shared value of its
 * own, and every 25th frame Reaper destroys them all. So frame n ends with 1 + n % 25 chunks.
 */
public final class Skirmish implements AutoCloseable {
  public record Position(float x, float y) {}

  @Shared
  public record Tint(int rgb) {}

  public final World world = new World("Skirmish");
  public final Simulation game = new Simulation(world);
  public final Entity hero = world.create(new Position(3, 4));

  private final List<Entity> spawned = new ArrayList<>();

  public Skirmish() {
    game.add(
        "Spawner",
        frame -> spawned.add(world.create(new Position(0, 0), new Tint((int) frame.number()))));
    game.add(
        "Reaper",
        frame -> {
          if (frame.number() % 25 == 24) {
            spawned.forEach(world::destroy);
            spawned.clear();
          }
        });
  }

  public static long chunksAfter(long frame) {
    return 1 + frame % 25;
  }

  @Override
  public void close() {
    world.close();
  }

  /** Listens, or records to the file that is named, and prints each frame until its input ends. */
  public static void main(String[] arguments) throws InterruptedException {
    Thread input = Thread.ofPlatform().daemon().start(() -> IO.readln());
    try (Skirmish skirmish = new Skirmish();
        Probe _ =
            arguments.length == 0
                ? Probe.listen(skirmish.game)
                : Probe.record(skirmish.game, Path.of(arguments[0]))) {
      while (input.isAlive()) {
        if (skirmish.game.update(0.1f)) {
          Census census = skirmish.world.census();
          System.out.println("frame " + census.frame() + " " + census.totals());
        }
        Thread.sleep(3);
      }
    }
  }
}
