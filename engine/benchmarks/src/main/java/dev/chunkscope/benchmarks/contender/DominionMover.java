package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.PeerComponents.Drift;
import dev.chunkscope.benchmarks.contender.PeerComponents.Position;
import dev.chunkscope.benchmarks.contender.PeerComponents.Push;
import dev.chunkscope.benchmarks.contender.PeerComponents.Velocity;
import dev.chunkscope.benchmarks.contender.PeerComponents.Wind;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;

/** Dominion: the iterator over compositions, which skips looking up each entity. */
final class DominionMover implements Mover {
  private final Dominion world = Dominion.create();
  private final Scene scene;

  DominionMover(Scene scene, int entities) {
    this.scene = scene;
    Entity[] made = new Entity[entities];
    Arrays.setAll(made, this::create);
    scene.churn(entities, i -> world.deleteEntity(made[i]), i -> made[i] = create(i));
  }

  private Entity create(int number) {
    Entity entity = world.createEntity(PeerComponents.of(scene, number).toArray());
    return scene.isDisabled(number) ? entity.setEnabled(false) : entity;
  }

  @Override
  public void move(float dt) {
    if (scene == Scene.FIVE) {
      for (var it :
          world.findCompositionsWith(
              Position.class, Velocity.class, Wind.class, Drift.class, Push.class)) {
        it.comp1().add(it.comp2(), it.comp3(), it.comp4(), it.comp5(), dt);
      }
    } else {
      for (var it : world.findCompositionsWith(Position.class, Velocity.class)) {
        it.comp1().add(it.comp2(), dt);
      }
    }
  }

  @Override
  public double sumOfX() {
    return world.findCompositionsWith(Position.class).stream()
        .mapToDouble(position -> position.x)
        .sum();
  }

  @Override
  public void close() {
    world.close();
  }
}
