package dev.chunkscope.benchmarks.contender;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import com.github.quillraven.fleks.collection.MutableEntityBag;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kotlin.Unit;

/**
 * Fleks, from Java. Its calls for components exist only for Kotlin's compiler to inline, so this
 * makes the calls that they turn into. Each type's holder is looked up once, which favours Fleks.
 */
final class FleksWorld {
  static final class Position extends PeerComponents.Vector implements Component<Position> {
    static final ComponentType<Position> TYPE = new ComponentType<>() {};

    @Override
    public ComponentType<Position> type() {
      return TYPE;
    }
  }

  static final class Velocity extends PeerComponents.Vector implements Component<Velocity> {
    static final ComponentType<Velocity> TYPE = new ComponentType<>() {};

    @Override
    public ComponentType<Velocity> type() {
      return TYPE;
    }
  }

  static final class Health implements Component<Health> {
    static final ComponentType<Health> TYPE = new ComponentType<>() {};

    final int points;

    Health(int points) {
      this.points = points;
    }

    @Override
    public ComponentType<Health> type() {
      return TYPE;
    }
  }

  final World world;
  final ComponentsHolder<Position> positions;
  final ComponentsHolder<Velocity> velocities;
  final ComponentsHolder<Health> healths;

  FleksWorld(int entities) {
    world = WorldCfgKt.configureWorld(entities, _ -> Unit.INSTANCE);
    positions = holder(Position.TYPE);
    velocities = holder(Velocity.TYPE);
    healths = holder(Health.TYPE);
  }

  @SuppressWarnings("unchecked") // A type's holder holds that type.
  private <T extends Component<T>> ComponentsHolder<T> holder(ComponentType<T> type) {
    return (ComponentsHolder<T>) world.getComponentService().wildcardHolder(type);
  }

  Family family(ComponentType<?>... all) {
    return world.family(new FamilyDefinition().all(all));
  }

  /** An entity with the velocity (1, 2, 3). */
  Entity createMover(float x) {
    return world.entity(
        (_, entity) -> {
          add(entity, positions, PeerComponents.with(new Position(), x, 0, 0));
          add(entity, velocities, PeerComponents.with(new Velocity(), 1, 2, 3));
          return Unit.INSTANCE;
        });
  }

  /** Changes an entity's components, and then tells the families. */
  void configure(Entity entity, Consumer<Entity> change) {
    world.configure(
        entity,
        (_, changed) -> {
          change.accept(changed);
          return Unit.INSTANCE;
        });
  }

  <T extends Component<T>> void add(Entity entity, ComponentsHolder<T> holder, T component) {
    world.getEntityService().getCompMasks().get(entity.getId()).set(component.type().getId());
    holder.set(entity, component);
  }

  <T extends Component<T>> void remove(
      Entity entity, ComponentsHolder<T> holder, ComponentType<T> type) {
    world.getEntityService().getCompMasks().get(entity.getId()).clear(type.getId());
    holder.minusAssign(entity);
  }

  static Stream<Entity> entitiesOf(Family family) {
    MutableEntityBag bag = family.getMutableEntities();
    return Arrays.stream(bag.getValues(), 0, bag.getSize());
  }
}
