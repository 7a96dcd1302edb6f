package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.Records.Health;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.component.Entity;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.List;

/** The engine, an entity at a time. Like the peers', its handles are kept. */
class PlainContender implements Contender {
  final World world = Records.seasonedWorld();
  final Query all = world.query(Position.class);
  final Query healthy = world.query(Health.class);
  final int count;

  /** Handles as two ints, as a component field holds them. */
  private final int[] handles;

  PlainContender(int count) {
    this.count = count;
    handles = new int[2 * count];
  }

  final Entity entity(int number) {
    return new Entity(handles[2 * number], handles[2 * number + 1]);
  }

  final void keep(int number, Entity entity) {
    handles[2 * number] = entity.index();
    handles[2 * number + 1] = entity.version();
  }

  @Override
  public void createAll() {
    for (int i = 0; i < count; i++) {
      keep(i, world.create(new Position(1, 0, 0), new Velocity(1, 2, 3)));
    }
  }

  @Override
  public void addHealth(int[] order) {
    for (int number : order) {
      world.add(entity(number), new Health(POINTS));
    }
  }

  @Override
  public void removeHealth(int[] order) {
    for (int number : order) {
      world.remove(entity(number), Health.class);
    }
  }

  @Override
  public double get(int[] order) {
    double sum = 0;
    for (int number : order) {
      sum += world.get(entity(number), Position.class).x();
    }
    return sum;
  }

  @Override
  public void set(int[] order, int offset) {
    for (int number : order) {
      world.set(entity(number), new Position((float) (number + offset), 0, 0));
    }
  }

  @Override
  public void destroyAll() {
    for (int i = 0; i < count; i++) {
      world.destroy(entity(i));
    }
  }

  @Override
  public final Contents contents() {
    List<Entity> entities = all.entities();
    return new Contents(
        entities.size(),
        entities.stream().mapToDouble(e -> world.get(e, Position.class).x()).sum(),
        entities.stream().mapToDouble(e -> world.get(e, Velocity.class).y()).sum(),
        healthy.entities().stream().mapToInt(e -> world.get(e, Health.class).points()).sum());
  }

  @Override
  public final long offHeapBytes() {
    return world.census().totals().allocatedBytes();
  }

  @Override
  public final void close() {
    world.close();
  }
}
