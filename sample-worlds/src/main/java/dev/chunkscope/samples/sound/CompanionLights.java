package dev.chunkscope.samples.sound;

import dev.chunkscope.companion.CompanionTransforms;
import dev.chunkscope.companion.Companions;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.samples.common.Expiry;
import dev.chunkscope.samples.common.ExpirySystem;
import dev.chunkscope.samples.common.MovementSystem;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.samples.common.Scene;
import dev.chunkscope.samples.common.Shapes;
import dev.chunkscope.samples.common.Velocity;
import dev.chunkscope.system.Frame;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.Set;

/**
 * Shows companions: objects outside the world that entities own.
 *
 * <p>Flares drift, fade and burn out, and street lamps stand still. Each has its own {@link
 * LightNode}, cloned from the prefab's and closed with the entity. The engine copies transforms to
 * the flares' nodes in every frame, and to the lamps' only once.
 */
public final class CompanionLights implements Scene {
  private static final int LAMPS = 64;
  private static final int BURN_FRAMES = 240;

  private record Flare() {}

  @Override
  public void populate(World world) {
    Set<Class<?>> optedIn = Set.of(Light.class);
    try (LightNode authored = new LightNode(new Light(1))) {
      for (int i = 0; i < LAMPS; i++) {
        Companions.create(world, authored, optedIn, LocalToWorld.at(4f * i, 5, 0));
      }
      Companions.create(world, authored, optedIn, Prefab.class, Flare.class, LocalToWorld.IDENTITY);
    }
    for (int frame = 0; frame < BURN_FRAMES; frame++) {
      launch(world, frame, (BURN_FRAMES - frame) / 60f);
    }
  }

  @Override
  public void addSystems(Simulation simulation) {
    simulation
        .add(new ExpirySystem())
        .add("LaunchSystem", frame -> launch(frame.world(), frame.number() + BURN_FRAMES, 0))
        .add("FadeSystem", CompanionLights::fade)
        .add(new MovementSystem())
        .add("TransformSystem", CompanionLights::updateTransforms)
        .add(new CompanionTransforms());
  }

  private static void launch(World world, long lastFrame, float secondsAgo) {
    Entity flare = world.instantiate(world.query(Prefab.class, Flare.class).single());
    Velocity drift = Velocity.heading(lastFrame * Shapes.GOLDEN_TURN, 28);
    world.add(flare, Position.MIDDLE.after(drift, secondsAgo), drift, new Expiry(lastFrame));
  }

  private static void fade(Frame frame) {
    frame
        .world()
        .query(Flare.class, Light.class)
        .forEachChunk(
            chunk -> {
              for (int slot = 0; slot < chunk.count(); slot++) {
                chunk.get(slot, Light.class).dim(0.99f);
              }
            });
  }

  private static void updateTransforms(Frame frame) {
    frame
        .world()
        .query(LocalToWorld.class, Position.class)
        .update(
            LocalToWorld.class, Position.class, (_, at) -> LocalToWorld.at(at.x(), at.y(), at.z()));
  }
}
