package dev.chunkscope.benchmarks.contender;

import static dev.chunkscope.benchmarks.contender.SyntheticFrame.LIFE;
import static dev.chunkscope.benchmarks.contender.SyntheticFrame.PULL;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.chunkscope.benchmarks.contender.PooledComponents.Health;
import dev.chunkscope.benchmarks.contender.PooledComponents.Position;
import dev.chunkscope.benchmarks.contender.PooledComponents.Target;
import dev.chunkscope.benchmarks.contender.PooledComponents.Velocity;
import dev.chunkscope.benchmarks.harness.Workload;
import java.util.Arrays;
import java.util.List;

/** The {@link SyntheticFrame} on Artemis-odb: a subscription for each loop, and mappers. */
final class ArtemisFrame implements Workload {
  private final World world = new World(new WorldConfiguration());
  private final ComponentMapper<Position> positions = world.getMapper(Position.class);
  private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
  private final ComponentMapper<Target> targets = world.getMapper(Target.class);
  private final ComponentMapper<Health> healths = world.getMapper(Health.class);
  private final EntitySubscription steering =
      having(List.of(Velocity.class, Position.class, Target.class));
  private final EntitySubscription moving = having(List.of(Position.class, Velocity.class));
  private final EntitySubscription ageing = having(List.of(Health.class, Target.class));
  private final Archetype unit =
      new ArchetypeBuilder()
          .add(Position.class)
          .add(Velocity.class)
          .add(Target.class)
          .add(Health.class)
          .build(world);

  ArtemisFrame(SyntheticFrame kind, int entities) {
    int[] ids = new int[entities];
    Arrays.setAll(ids, _ -> world.create(unit));
    int[] targetNumbers = SyntheticFrame.targets(entities);
    for (int i = 0; i < entities; i++) {
      positions.get(ids[i]).set((float) i, 1, 1);
      targets.get(ids[i]).id = ids[targetNumbers[i]];
      healths.get(ids[i]).points = kind.healthOf(i, entities);
    }
    world.process();
  }

  private EntitySubscription having(List<Class<? extends Component>> types) {
    return world.getAspectSubscriptionManager().get(Aspect.all(types));
  }

  @Override
  public void run() {
    steer(steering.getEntities());
    move(moving.getEntities());
    age(ageing.getEntities());
    world.process();
  }

  private void steer(IntBag bag) {
    int[] ids = bag.getData();
    for (int i = 0, size = bag.size(); i < size; i++) {
      Position at = positions.get(ids[i]);
      Position goal = positions.get(targets.get(ids[i]).id);
      velocities
          .get(ids[i])
          .set((goal.x - at.x) * PULL, (goal.y - at.y) * PULL, (goal.z - at.z) * PULL);
    }
  }

  private void move(IntBag bag) {
    int[] ids = bag.getData();
    for (int i = 0, size = bag.size(); i < size; i++) {
      Position at = positions.get(ids[i]);
      Velocity velocity = velocities.get(ids[i]);
      at.set(at.x + velocity.x, at.y + velocity.y, at.z + velocity.z);
    }
  }

  private void age(IntBag bag) {
    int[] ids = bag.getData();
    for (int i = 0, size = bag.size(); i < size; i++) {
      if (--healths.get(ids[i]).points == 0) {
        int heir = world.create(unit);
        positions.get(heir).set(1, 2, 3);
        targets.get(heir).id = targets.get(ids[i]).id;
        healths.get(heir).points = LIFE;
        world.delete(ids[i]);
      }
    }
  }

  @Override
  public Object result() {
    IntBag all = moving.getEntities();
    long checksum = 0;
    for (int i = 0; i < all.size(); i++) {
      Position at = positions.get(all.get(i));
      checksum += SyntheticFrame.hashOf(at.x, at.y, healths.get(all.get(i)).points);
    }
    return checksum;
  }

  @Override
  public void close() {
    world.dispose();
  }
}
