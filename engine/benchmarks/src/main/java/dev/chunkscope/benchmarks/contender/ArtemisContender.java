package dev.chunkscope.benchmarks.contender;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.chunkscope.benchmarks.contender.PeerComponents.Health;
import dev.chunkscope.benchmarks.contender.PeerComponents.Position;
import dev.chunkscope.benchmarks.contender.PeerComponents.Velocity;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Artemis-odb: an archetype to create, and mappers to add and remove. It keeps one subscription up
 * to date, as the engine keeps one query, and each batch ends with the call that makes it visible.
 */
final class ArtemisContender implements Contender {
  private final World world;
  private final Archetype mover;
  private final EntitySubscription all;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Velocity> velocities;
  private final ComponentMapper<Health> healths;
  private final int[] ids;

  ArtemisContender(int count) {
    world = new World(new WorldConfiguration().expectedEntityCount(count));
    mover = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
    all = world.getAspectSubscriptionManager().get(Aspect.all(List.of(Position.class)));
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
  public void addToAll() {
    for (int id : ids) {
      healths.create(id).points = 1;
    }
    world.process();
  }

  @Override
  public void removeFromAll() {
    for (int id : ids) {
      healths.remove(id);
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
  public void destroyAll() {
    for (int id : ids) {
      world.delete(id);
    }
    world.process();
  }

  @Override
  public int count(boolean withAdded) {
    return withAdded
        ? (int) IntStream.of(ids).filter(healths::has).count()
        : all.getEntities().size();
  }

  @Override
  public void close() {
    world.dispose();
  }
}
