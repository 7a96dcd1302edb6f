package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.PeerComponents.Health;
import dev.chunkscope.benchmarks.contender.PeerComponents.Position;
import dev.chunkscope.benchmarks.contender.PeerComponents.Velocity;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;

/** Dominion: prepared compositions and prepared modifiers. */
final class DominionContender implements Contender {
  private final Dominion world = Dominion.create();
  private final Composition.Of2<Position, Velocity> mover =
      world.composition().of(Position.class, Velocity.class);
  private final Composition.ByAdding1AndRemoving<Health> adding =
      world.composition().byAdding1AndRemoving(Health.class);
  private final Composition.ByRemoving removing = world.composition().byRemoving(Health.class);
  private final Entity[] entities;

  DominionContender(int count) {
    entities = new Entity[count];
  }

  @Override
  public void createAll() {
    for (int i = 0; i < entities.length; i++) {
      Position position = PeerComponents.with(new Position(), 1, 0, 0);
      entities[i] =
          world.createPreparedEntity(
              mover.withValue(position, PeerComponents.with(new Velocity(), 1, 2, 3)));
    }
  }

  @Override
  public void addHealth(int[] order) {
    for (int number : order) {
      Health health = new Health();
      health.points = POINTS;
      world.modifyEntity(adding.withValue(entities[number], health));
    }
  }

  @Override
  public void removeHealth(int[] order) {
    for (int number : order) {
      world.modifyEntity(removing.withValue(entities[number]));
    }
  }

  @Override
  public double get(int[] order) {
    double sum = 0;
    for (int number : order) {
      sum += entities[number].get(Position.class).x;
    }
    return sum;
  }

  @Override
  public void set(int[] order, int offset) {
    for (int number : order) {
      entities[number].get(Position.class).set((float) (number + offset), 0, 0);
    }
  }

  @Override
  public void destroyAll() {
    for (Entity entity : entities) {
      world.deleteEntity(entity);
    }
  }

  @Override
  public Contents contents() {
    return new Contents(
        (int) world.findCompositionsWith(Position.class).stream().count(),
        world.findCompositionsWith(Position.class).stream().mapToDouble(at -> at.x).sum(),
        world.findCompositionsWith(Velocity.class).stream().mapToDouble(v -> v.y).sum(),
        world.findCompositionsWith(Health.class).stream().mapToInt(health -> health.points).sum());
  }

  @Override
  public void close() {
    world.close();
  }
}
