package dev.chunkscope.benchmarks.contender;

import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import dev.chunkscope.benchmarks.contender.FleksWorld.Health;
import dev.chunkscope.benchmarks.contender.FleksWorld.Position;

/** Fleks, with two families watching, as the engine keeps two queries. */
final class FleksContender implements Contender {
  private final FleksWorld fleks;
  private final Family all;
  private final Family healthy;
  private final Entity[] entities;

  FleksContender(int count) {
    fleks = new FleksWorld(count);
    all = fleks.family(Position.TYPE);
    healthy = fleks.family(Health.TYPE);
    entities = new Entity[count];
  }

  @Override
  public void createAll() {
    for (int i = 0; i < entities.length; i++) {
      entities[i] = fleks.createMover(1);
    }
  }

  @Override
  public void addHealth(int[] order) {
    for (int number : order) {
      fleks.configure(entities[number], it -> fleks.add(it, fleks.healths, new Health(POINTS)));
    }
  }

  @Override
  public void removeHealth(int[] order) {
    for (int number : order) {
      fleks.configure(entities[number], it -> fleks.remove(it, fleks.healths, Health.TYPE));
    }
  }

  @Override
  public double get(int[] order) {
    double sum = 0;
    for (int number : order) {
      sum += fleks.positions.get(entities[number]).x;
    }
    return sum;
  }

  @Override
  public void set(int[] order, int offset) {
    for (int number : order) {
      fleks.positions.get(entities[number]).set((float) (number + offset), 0, 0);
    }
  }

  @Override
  public void destroyAll() {
    for (Entity entity : entities) {
      fleks.world.minusAssign(entity);
    }
  }

  @Override
  public Contents contents() {
    return new Contents(
        all.getNumEntities(),
        FleksWorld.entitiesOf(all).mapToDouble(e -> fleks.positions.get(e).x).sum(),
        FleksWorld.entitiesOf(all).mapToDouble(e -> fleks.velocities.get(e).y).sum(),
        FleksWorld.entitiesOf(healthy).mapToInt(e -> fleks.healths.get(e).points).sum());
  }

  @Override
  public void close() {
    fleks.world.dispose();
  }
}
