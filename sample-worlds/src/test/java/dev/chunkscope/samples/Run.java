package dev.chunkscope.samples;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Totals;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import dev.chunkscope.world.WorldOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A started sample that a test steps and looks at. */
public record Run(Simulation simulation) implements AutoCloseable {
  public static Run of(String sample) {
    return new Run(Samples.named(sample).orElseThrow().start(WorldOptions.defaults()));
  }

  public Run step(int frames) {
    for (int i = 0; i < frames; i++) {
      simulation.update(Samples.TIME_STEP);
    }
    return this;
  }

  public World world() {
    return simulation.world();
  }

  public Totals totals() {
    return world().census().totals();
  }

  /** The counters of the last 60 frames. */
  public Activity activity() {
    return world().census().activity().orElseThrow();
  }

  /** The chunks that a system's queries walked in the last 60 frames. */
  public long chunksWalkedBy(String system) {
    return activity().queries().stream()
        .filter(walk -> walk.system().equals(system))
        .mapToLong(Activity.QueryWalk::chunks)
        .sum();
  }

  /** Where everything is, in an order that does not depend on storage. */
  public List<Position> positions() {
    List<Position> all = new ArrayList<>();
    world().query(Position.class).forEach(Position.class, (_, at) -> all.add(at));
    all.sort(Comparator.comparingDouble(Position::x).thenComparingDouble(Position::z));
    return all;
  }

  @Override
  public void close() {
    world().close();
  }
}
