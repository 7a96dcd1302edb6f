package dev.chunkscope.benchmarks.contender;

import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.component.Entity;
import dev.chunkscope.world.ComponentLookup;
import dev.chunkscope.world.EntityFactory;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** The engine, an entity at a time, through a factory and a lookup. */
final class HandleContender extends PlainContender {
  private static final int GATHERED_AT_ONCE = 100;

  private final EntityFactory.Of2<Position, Velocity> movers =
      EntityFactory.of(world, Position.class, Velocity.class);
  private final ComponentLookup<Position> positions = ComponentLookup.of(world, Position.class);
  private final boolean gathers;

  /** The entities of a stretch of an order. */
  private final class Stretch extends AbstractList<Entity> implements RandomAccess {
    private final int[] order;
    private int first;

    Stretch(int[] order) {
      this.order = order;
    }

    @Override
    public Entity get(int index) {
      return entity(order[first + index]);
    }

    @Override
    public int size() {
      return Math.min(GATHERED_AT_ONCE, order.length - first);
    }
  }

  HandleContender(int count, boolean gathers) {
    super(count);
    this.gathers = gathers;
  }

  @Override
  public void createAll() {
    for (int i = 0; i < count; i++) {
      keep(i, movers.create(new Position(1, 0, 0), new Velocity(1, 2, 3)));
    }
  }

  @Override
  public double get(int[] order) {
    return gathers ? gatherAll(order) : getEach(order);
  }

  private double getEach(int[] order) {
    double sum = 0;
    for (int number : order) {
      sum += positions.get(entity(number)).x();
    }
    return sum;
  }

  private double gatherAll(int[] order) {
    double sum = 0;
    Stretch next = new Stretch(order);
    for (; next.first < order.length; next.first += GATHERED_AT_ONCE) {
      List<Position> gathered = positions.gather(next);
      for (int i = 0; i < gathered.size(); i++) {
        sum += gathered.get(i).x();
      }
    }
    return sum;
  }

  @Override
  public void set(int[] order, int offset) {
    for (int number : order) {
      positions.set(entity(number), new Position((float) (number + offset), 0, 0));
    }
  }
}
