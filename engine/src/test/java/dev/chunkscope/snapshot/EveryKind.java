package dev.chunkscope.snapshot;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Bulky;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Label;
import dev.chunkscope.Components.Material;
import dev.chunkscope.Components.Mind;
import dev.chunkscope.Components.Mood;
import dev.chunkscope.Components.Team;
import dev.chunkscope.companion.Companions;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.Companion;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.NativeListRef;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A small world that uses every kind of component. {@code format-1.world} holds it. */
final class EveryKind {
  record Stats(String name, List<Integer> damage) {}

  record Kit(BlobRef<Stats> stats, NativeListRef<Health> wounds) {}

  record Lamp() implements Companion {
    @Override
    public List<Object> objects() {
      return List.of();
    }

    @Override
    public Companion copy(Set<Class<?>> kept) {
      return new Lamp();
    }

    @Override
    public void setTransform(LocalToWorld transform) {}

    @Override
    public void setActive(boolean active) {}

    @Override
    public void close() {}
  }

  static final Mind MIND = new Mind(true, 0.25, Mood.ANGRY, new Health(7), (byte) -3);
  static final Stats STATS = new Stats("Orc", List.of(3, 5));

  private EveryKind() {}

  static World build() {
    World world = new World("Every kind");
    NativeListRef<Health> wounds = world.nativeLists().create(Health.class);
    world.nativeLists().open(wounds, Health.class).add(new Health(4));
    Kit kit = new Kit(world.blobs().create(STATS), wounds);
    Entity hero =
        world.create(
            MIND,
            kit,
            new Team(2),
            new Material("steel"),
            new Label("hero"),
            new Burning(9),
            Friend.class);
    world.setEnabled(hero, Burning.class, false);
    Entity twin = world.instantiate(hero);
    Stream.of(twin, twin, hero).forEach(e -> world.buffer(hero, Friend.class).add(new Friend(e)));
    world.buffer(twin, Friend.class).add(new Friend(hero));
    Entity lamp =
        Companions.create(world, new Lamp(), Set.of(), new Prefab(), LocalToWorld.IDENTITY);
    Entity shade = world.create(new Disabled());
    world.addBuffer(lamp, LinkedEntity.class).add(new LinkedEntity(shade));
    List<Entity> crowd = world.createMany(4, new Enemy(), new Bulky(), new Bounds(1.5f));
    new Simulation(world).add("Reaper", _ -> world.destroy(crowd.getFirst())).update(0.5f);
    return world;
  }
}
