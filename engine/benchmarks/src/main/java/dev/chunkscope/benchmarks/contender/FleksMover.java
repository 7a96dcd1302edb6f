package dev.chunkscope.benchmarks.contender;

import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import dev.chunkscope.benchmarks.contender.FleksWorld.Position;
import dev.chunkscope.benchmarks.contender.FleksWorld.Velocity;
import java.util.Arrays;

/** Fleks: the entities of a family, for the scenes that have only a position and a velocity. */
final class FleksMover implements Mover {
  private final FleksWorld fleks;
  private final Family movers;

  FleksMover(Scene scene, int entities) {
    fleks = new FleksWorld(entities);
    movers = fleks.family(Position.TYPE, Velocity.TYPE);
    Entity[] made = new Entity[entities];
    Arrays.setAll(made, _ -> fleks.createMover(0));
    scene.churn(
        entities, i -> fleks.world.minusAssign(made[i]), i -> made[i] = fleks.createMover(0));
  }

  @Override
  public void move(float dt) {
    MutableEntityBag bag = movers.getMutableEntities();
    Entity[] entities = bag.getValues();
    int size = bag.getSize();
    for (int i = 0; i < size; i++) {
      fleks.positions.get(entities[i]).add(fleks.velocities.get(entities[i]), dt);
    }
  }

  @Override
  public double sumOfX() {
    return FleksWorld.entitiesOf(movers).mapToDouble(e -> fleks.positions.get(e).x).sum();
  }

  @Override
  public void close() {
    fleks.world.dispose();
  }
}
