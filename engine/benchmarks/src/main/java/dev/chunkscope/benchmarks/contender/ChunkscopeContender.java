package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.Records.Health;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.component.Entity;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;

/** The engine, an entity at a time or in batches. Like the peers', its handles are kept. */
final class ChunkscopeContender implements Contender {
  private final World world = Records.seasonedWorld();
  private final Query all = world.query(Position.class);
  private final int count;
  private final boolean batch;

  /** Handles as two ints, as a component field holds them. */
  private final int[] handles;

  ChunkscopeContender(int count, boolean batch) {
    this.count = count;
    this.batch = batch;
    handles = new int[batch ? 0 : 2 * count];
  }

  private Entity entity(int number) {
    return new Entity(handles[2 * number], handles[2 * number + 1]);
  }

  @Override
  public void createAll() {
    if (batch) {
      world.createMany(count, new Position(1, 0, 0), new Velocity(1, 2, 3));
      return;
    }
    for (int i = 0; i < count; i++) {
      Entity made = world.create(new Position(1, 0, 0), new Velocity(1, 2, 3));
      handles[2 * i] = made.index();
      handles[2 * i + 1] = made.version();
    }
  }

  @Override
  public void addToAll() {
    if (batch) {
      all.add(new Health(1));
      return;
    }
    for (int i = 0; i < count; i++) {
      world.add(entity(i), new Health(1));
    }
  }

  @Override
  public void removeFromAll() {
    if (batch) {
      all.remove(Health.class);
      return;
    }
    for (int i = 0; i < count; i++) {
      world.remove(entity(i), Health.class);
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
  public void destroyAll() {
    if (batch) {
      all.destroy();
      return;
    }
    for (int i = 0; i < count; i++) {
      world.destroy(entity(i));
    }
  }

  @Override
  public int count(boolean withAdded) {
    return (withAdded ? world.query(Position.class, Health.class) : all).count();
  }

  @Override
  public long offHeapBytes() {
    return world.census().totals().allocatedBytes();
  }

  @Override
  public void close() {
    world.close();
  }
}
