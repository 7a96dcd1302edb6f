package dev.chunkscope.live;

import dev.chunkscope.component.Shared;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A small game that gets worse as it runs. Each frame, Spawner records ten entities with a shared
 * value of their own, so the world has ten more chunks after it: frame n ends with 1 + 10n chunks.
 */
public final class Arena implements AutoCloseable {
  public record Position(float x, float y) {}

  @Shared
  public record Tint(int rgb) {}

  public final World world = new World("Arena");
  public final List<String> ran = Collections.synchronizedList(new ArrayList<>());
  public final Simulation game = new Simulation(world);
  public volatile boolean broken;
  private int tints;

  public Arena() {
    world.create(new Position(0, 0));
    Query movers = world.query().with(Position.class).build();
    game.add(
        "Mover",
        _ -> {
          ran.add("Mover");
          if (broken) {
            throw new ArithmeticException("out of fuel");
          }
          movers.update(Position.class, at -> new Position(at.x() + 1, at.y()));
        });
    game.add(
        "Spawner",
        frame -> {
          ran.add("Spawner");
          for (int i = 0; i < 10; i++) {
            frame.commands().create(new Position(0, 0), new Tint(tints++));
          }
        });
  }

  /** Calls the game's update this many times, and returns how many frames came to an end. */
  public int update(int times) {
    return (int) IntStream.range(0, times).filter(_ -> game.update(0.1f)).count();
  }

  @Override
  public void close() {
    world.close();
  }
}
