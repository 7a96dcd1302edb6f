package dev.chunkscope.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Position;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Velocity;
import dev.chunkscope.Components.Waypoint;
import dev.chunkscope.WorldFixture;
import dev.chunkscope.component.BlobRef;
import dev.chunkscope.component.Entity;
import dev.chunkscope.iteration.Column;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class IterationTest extends WorldFixture {
  private record A(int n) {}

  private record B(long n) {}

  private record C(short n) {}

  private record D(char n) {}

  private record E(double n) {}

  @Test
  void updatesTakeOneToFiveComponents() {
    Entity entity =
        world.create(new A(1), new B(10), new C((short) 100), new D((char) 1000), new E(1e4));
    Query all = world.query(A.class, B.class, C.class, D.class, E.class);
    all.update(A.class, a -> new A(a.n + 1));
    all.update(A.class, B.class, (a, b) -> new A(a.n + (int) b.n));
    all.update(A.class, B.class, C.class, (a, _, c) -> new A(a.n + c.n));
    all.update(A.class, B.class, C.class, D.class, (a, _, _, d) -> new A(a.n + d.n));
    all.update(
        A.class, B.class, C.class, D.class, E.class, (a, _, _, _, e) -> new A(a.n + (int) e.n));
    assertThat(world.get(entity, A.class)).isEqualTo(new A(11_112));
  }

  @Test
  void visitsHaveTheEntityAndWriteAnyOfTheirComponents() {
    Entity entity = world.create(A.class, B.class, C.class, D.class, E.class);
    Query all = world.query(A.class, B.class, C.class, D.class, E.class);
    List<Record> values = List.of(new A(1), new B(2), new C((short) 3), new D('4'), new E(5));
    List<Object> seen = new ArrayList<>();
    all.forEach(
        A.class,
        B.class,
        C.class,
        D.class,
        E.class,
        (row, _, _, _, _, _) -> values.forEach(row::set));
    all.forEach(A.class, (row, a) -> seen.addAll(List.of(row.entity(), a)));
    all.forEach(A.class, B.class, (_, _, b) -> seen.add(b));
    all.forEach(A.class, B.class, C.class, (_, _, _, c) -> seen.add(c));
    all.forEach(A.class, B.class, C.class, D.class, (_, _, _, _, d) -> seen.add(d));
    all.forEach(A.class, B.class, C.class, D.class, E.class, (_, _, _, _, _, e) -> seen.add(e));
    assertThat(seen).isEqualTo(Stream.concat(Stream.of(entity), values.stream()).toList());
    all.forEach(A.class, (row, _) -> row.set(new B(7)));
    assertThat(world.get(entity, B.class)).isEqualTo(new B(7));
  }

  @Test
  void aDisabledComponentCountsAsAbsentInRowsAndChunks() {
    List<Entity> all = world.createMany(300, new Burning(0));
    List<Entity> on = all.stream().filter(entity -> entity.index() % 3 != 0).toList();
    all.forEach(entity -> world.setEnabled(entity, Burning.class, on.contains(entity)));
    List<Entity> rows = new ArrayList<>();
    List<Entity> slots = new ArrayList<>();
    world.query(Burning.class).forEach(Burning.class, (row, _) -> rows.add(row.entity()));
    world
        .query(Burning.class)
        .forEachChunk(
            c ->
                IntStream.range(0, c.count())
                    .filter(c::matches)
                    .forEach(s -> slots.add(c.entity(s))));
    assertThat(rows).isEqualTo(on).isEqualTo(slots);
    assertThat(world.query().without(Burning.class).build().count()).isEqualTo(100);
  }

  @Test
  @Tag("spans")
  void spansGiveWhatPlainFloatArithmeticGives() {
    Random random = new Random(3);
    Map<Entity, Position> expected = new HashMap<>();
    for (int i = 0; i < 301; i++) {
      float p = random.nextFloat();
      float v = random.nextFloat();
      expected.put(
          world.create(new Position(p, -p, 0), new Velocity(v, v, -v)),
          new Position((p + v * 0.3f) * 1.7f, (-p + v * 0.3f) * 1.7f, (-v * 0.3f) * 1.7f));
    }
    world
        .query(Position.class, Velocity.class)
        .forEachChunk(
            chunk -> {
              chunk.writeFloats(Position.class).addScaled(chunk.readFloats(Velocity.class), 0.3f);
              chunk.writeFloats(Position.class).scale(1.7f);
            });
    expected.forEach((entity, at) -> assertThat(world.get(entity, Position.class)).isEqualTo(at));
  }

  @Test
  void parallelVisitsDeferTheirChangesInChunkOrder() {
    List<Entity> all = world.createMany(20_000, new Health(1), Waypoint.class);
    BlobRef<Health> bonus = world.blobs().create(new Health(4));
    CommandBuffer commands = new CommandBuffer(world);
    world
        .query(Health.class)
        .forEachChunkInParallel(
            commands,
            (chunk, deferred) -> {
              Column<Health> health = chunk.write(Health.class);
              for (int slot = 0; slot < chunk.count(); slot++) {
                health.set(slot, world.blobs().read(bonus, Health.class));
                chunk.buffer(slot, Waypoint.class).ensureCapacity(9);
                deferred.add(deferred.create(), new Target(chunk.entity(slot)));
              }
            });
    commands.playBack();
    assertThat(
            world.query(Target.class).entities().stream()
                .map(e -> world.get(e, Target.class).entity()))
        .isEqualTo(all);
    assertThat(all).allMatch(entity -> world.get(entity, Health.class).points() == 4);
    assertThat(world.census().totals().spilledBuffers()).isEqualTo(20_000);
  }

  @Test
  void aParallelVisitMayNotCallTheWorld() {
    world.createMany(1000, new Health(1));
    CommandBuffer commands = new CommandBuffer(world);
    assertThatThrownBy(
            () ->
                world
                    .query(Health.class)
                    .forEachChunkInParallel(
                        commands,
                        (chunk, deferred) -> {
                          deferred.destroy(chunk.entity(0));
                          world.entityCount();
                        }))
        .hasMessageContaining("in parallel");
    assertThat(commands.isEmpty()).isTrue();
    assertThat(world.entityCount()).isEqualTo(1000);
  }

  /** Records vanish only once the JIT compiler has run, so this waits for that, counting rounds. */
  @Test
  @Tag("garbage")
  void steadyIterationAllocatesNothingThatGrowsWithTheEntities() {
    int entities = 100_000;
    world.createMany(entities, new Position(0, 0, 0), new Velocity(1, 2, 3));
    Query movers = world.query(Position.class, Velocity.class);
    List<Runnable> ways =
        List.of(
            () ->
                movers.update(
                    Position.class,
                    Velocity.class,
                    (p, v) -> new Position(p.x() + v.x(), p.y(), p.z())),
            () ->
                movers.forEach(
                    Position.class,
                    Velocity.class,
                    (row, p, v) -> {
                      row.set(new Position(p.x() + v.x(), p.y(), row.entity().index()));
                      row.set(new Velocity(-v.x(), v.y(), v.z()));
                    }),
            () ->
                movers.forEachChunk(
                    chunk -> {
                      Column<Position> positions = chunk.write(Position.class);
                      for (int slot = 0, count = chunk.count(); slot < count; slot++) {
                        positions.set(slot, new Position(positions.get(slot).x() + 1, 0, 0));
                      }
                    }),
            () -> movers.forEachChunk(chunk -> chunk.writeFloats(Position.class).scale(0.5f)));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    // One object per chunk would be at least 16 bytes for each 128 entities.
    long limit = entities / 128 * 16L / 4;
    for (Runnable way : ways) {
      long allocated = Long.MAX_VALUE;
      for (int round = 0; round < 5_000 && allocated > limit; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        way.run();
        allocated = threads.getCurrentThreadAllocatedBytes() - before;
      }
      assertThat(allocated).as("way %s", ways.indexOf(way)).isLessThanOrEqualTo(limit);
    }
  }
}
