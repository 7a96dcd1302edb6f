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
  public void addToAll() {
    for (Entity entity : entities) {
      Health health = new Health();
      health.points = 1;
      world.modifyEntity(adding.withValue(entity, health));
    }
  }

  @Override
  public void removeFromAll() {
    for (Entity entity : entities) {
      world.modifyEntity(removing.withValue(entity));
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
  public void destroyAll() {
    for (Entity entity : entities) {
      world.deleteEntity(entity);
    }
  }

  @Override
  public int count(boolean withAdded) {
    Class<?> type = withAdded ? Health.class : Position.class;
    return (int) world.findCompositionsWith(type).stream().count();
  }

  @Override
  public void close() {
    world.close();
  }
}
