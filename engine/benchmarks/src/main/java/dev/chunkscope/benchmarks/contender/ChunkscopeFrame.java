package dev.chunkscope.benchmarks.contender;

import static dev.chunkscope.benchmarks.contender.SyntheticFrame.LIFE;
import static dev.chunkscope.benchmarks.contender.SyntheticFrame.PULL;

import dev.chunkscope.benchmarks.contender.Records.Health;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Target;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.benchmarks.harness.Workload;
import dev.chunkscope.component.Entity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.Arrays;

/** The {@link SyntheticFrame} on the engine, with its plain calls. */
final class ChunkscopeFrame implements Workload {
  private final World world = Records.seasonedWorld();
  private final Simulation simulation =
      new Simulation(world)
          .add("Steer", _ -> steer())
          .add("Move", _ -> move())
          .add("Age", this::age);

  ChunkscopeFrame(SyntheticFrame kind, int entities) {
    Entity[] made = new Entity[entities];
    Arrays.setAll(
        made,
        i ->
            world.create(
                new Position((float) i, 1, 1),
                Velocity.class,
                Target.class,
                new Health(kind.healthOf(i, entities))));
    int[] targets = SyntheticFrame.targets(entities);
    for (int i = 0; i < entities; i++) {
      world.set(made[i], new Target(made[targets[i]]));
    }
  }

  @Override
  public void run() {
    simulation.update(1);
  }

  private void steer() {
    world
        .query(Velocity.class, Position.class, Target.class)
        .update(
            Velocity.class,
            Position.class,
            Target.class,
            (_, at, target) -> towards(world.get(target.entity(), Position.class), at));
  }

  private static Velocity towards(Position goal, Position at) {
    return new Velocity(
        (goal.x() - at.x()) * PULL, (goal.y() - at.y()) * PULL, (goal.z() - at.z()) * PULL);
  }

  private void move() {
    world
        .query(Position.class, Velocity.class)
        .update(
            Position.class,
            Velocity.class,
            (p, v) -> new Position(p.x() + v.x(), p.y() + v.y(), p.z() + v.z()));
  }

  private void age(Frame frame) {
    world
        .query(Health.class, Target.class)
        .forEach(
            Health.class,
            Target.class,
            (row, health, target) -> {
              row.set(new Health(health.points() - 1));
              if (health.points() == 1) {
                frame.commands().destroy(row.entity());
                frame
                    .commands()
                    .create(new Position(1, 2, 3), Velocity.class, target, new Health(LIFE));
              }
            });
  }

  @Override
  public Object result() {
    long checksum = 0;
    for (Entity entity : world.query(Position.class).entities()) {
      Position at = world.get(entity, Position.class);
      checksum += SyntheticFrame.hashOf(at.x(), at.y(), world.get(entity, Health.class).points());
    }
    return checksum;
  }

  @Override
  public void close() {
    world.close();
  }
}
