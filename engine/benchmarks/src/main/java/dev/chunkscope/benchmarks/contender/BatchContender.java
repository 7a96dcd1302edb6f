package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.Records.Health;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;

/** The engine, with one call for all entities. It keeps no handles, and ignores the order. */
final class BatchContender extends PlainContender {
  BatchContender(int count) {
    super(count);
  }

  @Override
  public void createAll() {
    world.createMany(count, new Position(1, 0, 0), new Velocity(1, 2, 3));
  }

  @Override
  public void addHealth(int[] order) {
    all.add(new Health(POINTS));
  }

  @Override
  public void removeHealth(int[] order) {
    all.remove(Health.class);
  }

  @Override
  public void destroyAll() {
    all.destroy();
  }
}
