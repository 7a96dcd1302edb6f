package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.Records.Health;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.world.CommandBuffer;

/** The engine, as a system uses it: a loop over a query records commands, which then play back. */
final class DeferredContender extends PlainContender {
  private final CommandBuffer commands = new CommandBuffer(world);

  DeferredContender(int count) {
    super(count);
  }

  @Override
  public void createAll() {
    for (int i = 0; i < count; i++) {
      commands.create(new Position(1, 0, 0), new Velocity(1, 2, 3));
    }
    commands.playBack();
  }

  @Override
  public void addHealth(int[] order) {
    all.forEach(Position.class, (row, _) -> commands.add(row.entity(), new Health(POINTS)));
    commands.playBack();
  }

  @Override
  public void removeHealth(int[] order) {
    all.forEach(Position.class, (row, _) -> commands.remove(row.entity(), Health.class));
    commands.playBack();
  }

  @Override
  public void destroyAll() {
    all.forEach(Position.class, (row, _) -> commands.destroy(row.entity()));
    commands.playBack();
  }
}
