package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.Records.Awake;
import dev.chunkscope.benchmarks.contender.Records.Drift;
import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Push;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.benchmarks.contender.Records.Wind;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.FloatSpan;
import dev.chunkscope.world.ChunkView;
import dev.chunkscope.world.Query;
import dev.chunkscope.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The engine, with a lambda over records or with spans. */
final class ChunkscopeMover implements Mover {
  private static final List<ComponentType> TAGS =
      IntStream.range(0, Scene.TAGS)
          .mapToObj(i -> ComponentType.described("Tag" + i, ComponentKind.TAG))
          .toList();

  private final World world = Records.seasonedWorld();
  private final Scene scene;
  private final Approach approach;
  private final Query movers;

  ChunkscopeMover(Scene scene, int entities, Approach approach) {
    this.scene = scene;
    this.approach = approach;
    Entity[] made = new Entity[entities];
    Arrays.setAll(made, this::create);
    scene.churn(entities, i -> world.destroy(made[i]), i -> made[i] = create(i));
    movers =
        switch (scene) {
          case FIVE ->
              world.query(Position.class, Velocity.class, Wind.class, Drift.class, Push.class);
          case THIRD_DISABLED -> world.query(Position.class, Velocity.class, Awake.class);
          default -> world.query(Position.class, Velocity.class);
        };
  }

  private Entity create(int number) {
    List<Object> components =
        new ArrayList<>(List.of(new Position(0, 0, 0), new Velocity(1, 2, 3)));
    if (scene == Scene.FIVE) {
      components.addAll(List.of(new Wind(1, 2, 3), new Drift(1, 2, 3), new Push(1, 2, 3)));
    } else if (scene == Scene.THIRD_DISABLED) {
      components.add(Awake.class);
    }
    IntStream.range(0, Scene.TAGS)
        .filter(tag -> scene.hasTag(number, tag))
        .mapToObj(TAGS::get)
        .forEach(components::add);
    Entity entity = world.create(components.toArray());
    if (scene.isDisabled(number)) {
      world.setEnabled(entity, Awake.class, false);
    }
    return entity;
  }

  @Override
  public void move(float dt) {
    if (approach == Approach.SPANS || approach == Approach.PLAIN_SPANS) {
      movers.forEachChunk(chunk -> moveSpans(chunk, dt));
    } else if (approach == Approach.FOR_EACH) {
      movers.forEach(
          Position.class,
          Velocity.class,
          (row, p, v) ->
              row.set(new Position(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt)));
    } else if (scene == Scene.FIVE) {
      movers.update(
          Position.class,
          Velocity.class,
          Wind.class,
          Drift.class,
          Push.class,
          (p, v, w, d, u) ->
              new Position(
                  p.x() + (v.x() + w.x() + d.x() + u.x()) * dt,
                  p.y() + (v.y() + w.y() + d.y() + u.y()) * dt,
                  p.z() + (v.z() + w.z() + d.z() + u.z()) * dt));
    } else {
      movers.update(
          Position.class,
          Velocity.class,
          (p, v) -> new Position(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt));
    }
  }

  private void moveSpans(ChunkView chunk, float dt) {
    FloatSpan positions = chunk.writeFloats(Position.class);
    positions.addScaled(chunk.readFloats(Velocity.class), dt);
    if (scene == Scene.FIVE) {
      positions.addScaled(chunk.readFloats(Wind.class), dt);
      positions.addScaled(chunk.readFloats(Drift.class), dt);
      positions.addScaled(chunk.readFloats(Push.class), dt);
    }
  }

  @Override
  public double sumOfX() {
    return world.query(Position.class).entities().stream()
        .mapToDouble(e -> world.get(e, Position.class).x())
        .sum();
  }

  @Override
  public void close() {
    world.close();
  }
}
