package dev.chunkscope.samples.faults;

import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Column;
import dev.chunkscope.samples.common.Dice;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.ChunkView;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Shows data that every entity has a copy of.
 *
 * <p>All creeps follow one lane of 24 waypoints, and each keeps the whole lane in a buffer: 304 of
 * its 340 bytes. The remedy is one blob, and a reference to it in each creep.
 */
public final class RepeatedData implements Scene {
  private static final int CREEPS = 5000;
  private static final int WAYPOINTS = 24;
  private static final float SPEED = 20;

  /** The waypoint that a creep is heading for. */
  private record Creep(int next) {}

  @BufferElement(inlineCapacity = WAYPOINTS)
  private record Waypoint(Position place) {}

  private record Lane(List<Position> waypoints) {}

  private record OnLane(BlobRef<Lane> lane) {}

  private final boolean inBlob;

  private RepeatedData(boolean inBlob) {
    this.inBlob = inBlob;
  }

  /** The fault. */
  public static Scene copiedToEach() {
    return new RepeatedData(false);
  }

  /** The remedy. */
  public static Scene inOneBlob() {
    return new RepeatedData(true);
  }

  @Override
  public void populate(World world) {
    List<Position> lane = IntStream.range(0, WAYPOINTS).mapToObj(RepeatedData::waypoint).toList();
    Object route = inBlob ? new OnLane(world.blobs().create(new Lane(lane))) : Waypoint.class;
    RandomGenerator dice = Dice.atStart(0);
    for (int i = 0; i < CREEPS; i++) {
      int next = dice.nextInt(WAYPOINTS);
      Position last = lane.get(Math.floorMod(next - 1, WAYPOINTS));
      Position at = last.after(last.towards(lane.get(next), SPEED), dice.nextFloat(2));
      Entity creep = world.create(new Creep(next), at.nearby(dice, 4), Velocity.class, route);
      if (!inBlob) {
        lane.stream().map(Waypoint::new).forEach(world.buffer(creep, Waypoint.class)::add);
      }
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add(
            "LaneSystem",
            frame ->
                frame
                    .world()
                    .query(
                        Creep.class,
                        Position.class,
                        Velocity.class,
                        inBlob ? OnLane.class : Waypoint.class)
                    .forEachChunk(chunk -> steer(frame.world(), chunk)))
        .add(new MovementSystem());
  }

  /** The lane is a star, whose points lie by turns far from the middle and near it. */
  private static Position waypoint(int number) {
    return Position.MIDDLE.around((double) number / WAYPOINTS, number % 2 == 0 ? 100 : 60);
  }

  private void steer(World world, ChunkView chunk) {
    Column<Position> positions = chunk.read(Position.class);
    Column<Creep> creeps = chunk.write(Creep.class);
    Column<Velocity> velocities = chunk.write(Velocity.class);
    for (int slot = 0; slot < chunk.count(); slot++) {
      int next = creeps.get(slot).next();
      Position goal =
          inBlob
              ? world
                  .blobs()
                  .read(chunk.read(OnLane.class).get(slot).lane(), Lane.class)
                  .waypoints()
                  .get(next)
              : chunk.buffer(slot, Waypoint.class).get(next).place();
      velocities.set(slot, positions.get(slot).towards(goal, SPEED));
      if (positions.get(slot).distanceTo(goal) < 4) {
        creeps.set(slot, new Creep((next + 1) % WAYPOINTS));
      }
    }
  }
}
