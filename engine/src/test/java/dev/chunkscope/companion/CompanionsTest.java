package dev.chunkscope.companion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Label;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Team;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.snapshot.SnapshotOptions;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.snapshot.ValueCodec;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompanionsTest extends WorldFixture {
  private static final class Light {}

  private static final class Script {}

  private final List<Node> nodes = new ArrayList<>();
  private int copiesUntilFailure = Integer.MAX_VALUE;

  private final class Node implements Companion {
    final List<Object> objects;
    final List<LocalToWorld> transforms = new ArrayList<>();
    boolean active;
    int closed;

    Node(Object... objects) {
      this.objects = List.of(objects);
    }

    @Override
    public List<Object> objects() {
      return objects;
    }

    @Override
    public Companion copy(Set<Class<?>> kept) {
      if (copiesUntilFailure-- == 0) {
        throw new UnsupportedOperationException("out of lights");
      }
      nodes.add(
          new Node(
              objects.stream()
                  .filter(object -> kept.contains(object.getClass()))
                  .map(object -> object instanceof Light ? new Light() : new Script())
                  .toArray()));
      return nodes.getLast();
    }

    @Override
    public void setTransform(LocalToWorld transform) {
      transforms.add(transform);
    }

    @Override
    public void setActive(boolean on) {
      active = on;
    }

    @Override
    public void close() {
      closed++;
    }
  }

  private Entity author(Object... components) {
    return Companions.create(
        world, new Node(new Light(), new Script()), Set.of(Light.class), components);
  }

  private static Node nodeOf(World in, Entity entity) {
    return (Node) in.get(entity, CompanionLink.class).companion();
  }

  @Test
  void anInstanceGetsItsOwnCompanionAndPointsAtItsObjects() {
    Label label = new Label("shared by clones");
    Entity prefab = author(new Prefab(), label);
    Entity instance = world.instantiate(prefab);
    assertThat(world.has(instance, Script.class)).isFalse();
    assertThat(world.get(instance, Label.class)).isSameAs(label);
    assertThat(world.get(instance, Light.class))
        .isSameAs(nodeOf(world, instance).objects.getFirst())
        .isNotSameAs(world.get(prefab, Light.class));
    assertThat(nodes).extracting(node -> node.active).containsExactly(false, true);
  }

  @Test
  void disabledEntitiesHaveInactiveCompanions() {
    Entity entity = author();
    world.query(Light.class).add(Disabled.class);
    assertThat(nodeOf(world, entity).active).isFalse();
    world.remove(entity, Disabled.class);
    assertThat(nodeOf(world, entity).active).isTrue();
  }

  @Test
  void everyWayToLoseACompanionClosesItOnce() {
    world.destroy(author());
    world.remove(author(), CompanionLink.class);
    author(new Enemy());
    world.query(Enemy.class).destroy();
    author(new Health(1));
    world.query(Health.class).remove(CompanionLink.class);
    world.add(author(), new Position(0, 0, 0));
    assertThat(nodes).extracting(node -> node.closed).containsExactly(1, 1, 1, 1, 0);
    world.close();
    assertThat(nodes).allMatch(node -> node.closed == 1);
  }

  @Test
  void aFailedCloneLeavesNoCopies() {
    Entity prefab = author(new Prefab());
    copiesUntilFailure = 2;
    assertThatThrownBy(() -> world.instantiate(prefab, 5)).hasMessage("out of lights");
    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(nodes).extracting(node -> node.closed).containsExactly(0, 1, 1);
  }

  @Test
  void aCompanionCannotBeAddedLater() {
    assertThatThrownBy(() -> world.add(world.create(), new CompanionLink(new Node())))
        .hasMessageContaining("Companions.create");
  }

  @Test
  void transformsAreCopiedOnlyWhereTheyChanged() {
    Entity moving = author(LocalToWorld.IDENTITY, new Team(1));
    Entity still = author(LocalToWorld.IDENTITY, new Team(2));
    Simulation simulation = new Simulation(world).add(new CompanionTransforms());
    simulation.update(1);
    world.set(moving, LocalToWorld.at(1, 2, 3));
    simulation.update(1);
    assertThat(nodeOf(world, moving).transforms)
        .containsExactly(LocalToWorld.IDENTITY, LocalToWorld.at(1, 2, 3));
    assertThat(nodeOf(world, still).transforms).hasSize(1);
  }

  @Test
  void aCodecBringsACompanionBackWithItsObjects(@TempDir Path folder) throws IOException {
    Entity entity = author(LocalToWorld.at(1, 2, 3));
    SnapshotOptions options =
        SnapshotOptions.defaults()
            .withCodec(
                Node.class,
                new ValueCodec<>() {
                  @Override
                  public byte[] encode(Node node) {
                    return new byte[0];
                  }

                  @Override
                  public Node decode(byte[] bytes) {
                    return new Node(new Light());
                  }
                });
    Snapshots.save(world, folder.resolve("lit.world"), options);
    // On through a program that has no codec, as the inspector has none.
    try (World blind = Snapshots.load(folder.resolve("lit.world"))) {
      Snapshots.save(blind, folder.resolve("lit.world"));
    }
    Node node;
    try (World loaded = Snapshots.load(folder.resolve("lit.world"), options)) {
      node = nodeOf(loaded, entity);
      assertThat(loaded.get(entity, Light.class)).isSameAs(node.objects.getFirst());
      assertThat(node.active).isTrue();
      assertThat(node.transforms).containsExactly(LocalToWorld.at(1, 2, 3));
    }
    assertThat(node.closed).isEqualTo(1);
  }
}
