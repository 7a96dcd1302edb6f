package dev.chunkscope.benchmarks.contender;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntityEdit;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.chunkscope.benchmarks.contender.PeerComponents.Asleep;
import dev.chunkscope.benchmarks.contender.PeerComponents.Drift;
import dev.chunkscope.benchmarks.contender.PeerComponents.Position;
import dev.chunkscope.benchmarks.contender.PeerComponents.Push;
import dev.chunkscope.benchmarks.contender.PeerComponents.Velocity;
import dev.chunkscope.benchmarks.contender.PeerComponents.Wind;
import java.util.List;
import java.util.stream.IntStream;

/** Artemis-odb: the ids of a subscription and component mappers, with no call per entity. */
final class ArtemisMover implements Mover {
  private final World world;
  private final Scene scene;
  private final EntitySubscription movers;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Velocity> velocities;
  private final ComponentMapper<Wind> winds;
  private final ComponentMapper<Drift> drifts;
  private final ComponentMapper<Push> pushes;

  ArtemisMover(Scene scene, int entities) {
    this.scene = scene;
    world = new World(new WorldConfiguration().expectedEntityCount(entities));
    movers =
        world
            .getAspectSubscriptionManager()
            .get(
                Aspect.all(List.of(Position.class, Velocity.class)).exclude(List.of(Asleep.class)));
    positions = world.getMapper(Position.class);
    velocities = world.getMapper(Velocity.class);
    winds = world.getMapper(Wind.class);
    drifts = world.getMapper(Drift.class);
    pushes = world.getMapper(Push.class);
    int[] ids = IntStream.range(0, entities).map(this::create).toArray();
    world.process();
    boolean[] deleting = {false};
    scene.churn(
        entities,
        i -> {
          world.delete(ids[i]);
          deleting[0] = true;
        },
        i -> {
          // Ids are free for reuse only once the deletions have been processed.
          if (deleting[0]) {
            world.process();
            deleting[0] = false;
          }
          ids[i] = create(i);
        });
    world.process();
  }

  private int create(int number) {
    int id = world.create();
    EntityEdit edit = world.edit(id);
    PeerComponents.of(scene, number).forEach(edit::add);
    if (scene.isDisabled(number)) {
      edit.create(Asleep.class);
    }
    return id;
  }

  @Override
  public void move(float dt) {
    IntBag bag = movers.getEntities();
    int[] ids = bag.getData();
    int size = bag.size();
    if (scene == Scene.FIVE) {
      for (int i = 0; i < size; i++) {
        int id = ids[i];
        positions
            .get(id)
            .add(velocities.get(id), winds.get(id), drifts.get(id), pushes.get(id), dt);
      }
    } else {
      for (int i = 0; i < size; i++) {
        positions.get(ids[i]).add(velocities.get(ids[i]), dt);
      }
    }
  }

  @Override
  public double sumOfX() {
    IntBag bag = movers.getEntities();
    return IntStream.range(0, bag.size()).mapToDouble(i -> positions.get(bag.get(i)).x).sum();
  }

  @Override
  public void close() {
    world.dispose();
  }
}
