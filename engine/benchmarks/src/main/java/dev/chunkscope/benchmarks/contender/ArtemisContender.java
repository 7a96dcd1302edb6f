package dev.chunkscope.benchmarks.contender;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.chunkscope.benchmarks.contender.PooledComponents.Health;
import dev.chunkscope.benchmarks.contender.PooledComponents.Position;
import dev.chunkscope.benchmarks.contender.PooledComponents.Velocity;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Artemis-odb: an archetype to create, mappers to add and remove, and pooled components. It keeps
 * two subscriptions up to date, as the engine keeps two queries, and each batch ends with the call
 * that makes it visible.
 */
final class ArtemisContender implements Contender {
  private final World world;
  private final Archetype mover;
  private final EntitySubscription all;
  private final EntitySubscription healthy;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Velocity> velocities;
  private final ComponentMapper<Health> healths;
  private final int[] ids;

  ArtemisContender(int count) {
    world = new World(new WorldConfiguration().expectedEntityCount(count));
    mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    all = world.getAspectSubscriptionManager().get(Aspect.all(List.of(Position.class)));
    healthy = world.getAspectSubscriptionManager().get(Aspect.all(List.of(Health.class)));
    positions = world.getMapper(Position.class);
    velocities = world.getMapper(Velocity.class);
    healths = world.getMapper(Health.class);
    ids = new int[count];
  }

  @Override
  public void createAll() {
    for (int i = 0; i < ids.length; i++) {
      int id = world.create(mover);
      positions.get(id).set(1, 0, 0);
      velocities.get(id).set(1, 2, 3);
      ids[i] = id;
    }
    world.process();
  }

  @Override
  public void addHealth(int[] order) {
    for (int number : order) {
      healths.create(ids[number]).points = POINTS;
    }
    world.process();
  }

  @Override
  public void removeHealth(int[] order) {
    for (int number : order) {
      healths.remove(ids[number]);
    }
    world.process();
  }

  @Override
  public double get(int[] order) {
    double sum = 0;
    for (int number : order) {
      sum += positions.get(ids[number]).x;
    }
    return sum;
  }

  @Override
  public void set(int[] order, int offset) {
    for (int number : order) {
      positions.get(ids[number]).set((float) (number + offset), 0, 0);
    }
  }

  @Override
  public void destroyAll() {
    for (int id : ids) {
      world.delete(id);
    }
    world.process();
  }

  @Override
  public Contents contents() {
    return new Contents(
        all.getEntities().size(),
        idsOf(all).mapToDouble(id -> positions.get(id).x).sum(),
        idsOf(all).mapToDouble(id -> velocities.get(id).y).sum(),
        idsOf(healthy).map(id -> healths.get(id).points).sum());
  }

  private static IntStream idsOf(EntitySubscription subscription) {
    IntBag bag = subscription.getEntities();
    return IntStream.range(0, bag.size()).map(bag::get);
  }

  @Override
  public void close() {
    world.dispose();
  }
}
