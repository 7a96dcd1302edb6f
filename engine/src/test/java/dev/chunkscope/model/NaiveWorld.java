package dev.chunkscope.model;

import dev.chunkscope.Components.Bounds;
import dev.chunkscope.Components.Burning;
import dev.chunkscope.Components.Enemy;
import dev.chunkscope.Components.Friend;
import dev.chunkscope.Components.Health;
import dev.chunkscope.Components.Target;
import dev.chunkscope.Components.Team;
import dev.chunkscope.component.BufferElement;
import dev.chunkscope.component.Cleanup;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.Entity;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import dev.chunkscope.layout.BufferPolicy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A world as maps, written from the rules and sharing no code with the engine. */
final class NaiveWorld {
  static final class NaiveBuffer {
    final List<Record> elements = new ArrayList<>();
    final int inline;
    int capacity;
    boolean spilled;

    NaiveBuffer(Class<?> type) {
      inline = type.getAnnotation(BufferElement.class).inlineCapacity();
      capacity = inline;
    }
  }

  static final class NaiveEntity {
    final Map<Class<?>, Object> components = new HashMap<>();
    final Set<Class<?>> off = new HashSet<>();

    boolean shows(Class<?> type) {
      return components.containsKey(type) && !off.contains(type);
    }

    void keepOnly(Predicate<Class<?>> kept) {
      components.keySet().removeIf(kept.negate());
      off.removeIf(kept.negate());
    }

    NaiveBuffer buffer(Class<?> type) {
      return (NaiveBuffer) components.get(type);
    }
  }

  /**
   * What a bare type stands for. A chunk value depends on placement, so only its presence is kept.
   */
  private static final Map<Class<?>, Object> ZEROS =
      Map.of(
          Health.class, new Health(0),
          Burning.class, new Burning(0),
          Team.class, new Team(0),
          Enemy.class, new Enemy(),
          Bounds.class, new Bounds(0));

  final Map<Entity, NaiveEntity> entities = new LinkedHashMap<>();
  private final boolean doubling;

  NaiveWorld(BufferPolicy policy) {
    doubling = policy == BufferPolicy.DOUBLING;
  }

  void create(Entity entity, Object... components) {
    if (entities.put(entity, new NaiveEntity()) != null) {
      throw new AssertionError(entity + " was handed out twice");
    }
    add(entity, components);
  }

  void add(Entity entity, Object... components) {
    Map<Class<?>, Object> has = entities.get(entity).components;
    for (Object component : components) {
      if (component instanceof Class<?> type) {
        has.putIfAbsent(type, ZEROS.containsKey(type) ? ZEROS.get(type) : new NaiveBuffer(type));
      } else {
        has.put(component.getClass(), component);
      }
    }
  }

  void remove(Entity entity, Class<?> type) {
    entities.get(entity).components.remove(type);
    entities.get(entity).off.remove(type);
    if (entities.get(entity).components.keySet().equals(Set.of(Destroyed.class))) {
      entities.remove(entity);
    }
  }

  void setEnabled(Entity entity, Class<?> type, boolean enabled) {
    Set<Class<?>> off = entities.get(entity).off;
    off.remove(type);
    if (!enabled) {
      off.add(type);
    }
  }

  List<Entity> group(Entity root) {
    NaiveBuffer links = entities.get(root).buffer(LinkedEntity.class);
    Stream<Entity> members =
        links == null ? Stream.of() : links.elements.stream().map(e -> ((LinkedEntity) e).entity());
    return Stream.concat(Stream.of(root), members)
        .filter(entities::containsKey)
        .distinct()
        .toList();
  }

  void destroy(Collection<Entity> roots) {
    Set<Entity> doomed = new HashSet<>();
    for (Deque<Entity> next = new ArrayDeque<>(roots); !next.isEmpty(); ) {
      Entity entity = next.remove();
      if (!entities.get(entity).shows(Destroyed.class) && doomed.add(entity)) {
        next.addAll(group(entity));
      }
    }
    for (Entity entity : doomed) {
      NaiveEntity it = entities.get(entity);
      it.keepOnly(NaiveWorld::isCleanup);
      if (it.components.isEmpty()) {
        entities.remove(entity);
      } else {
        it.components.put(Destroyed.class, new Destroyed());
      }
    }
  }

  private static boolean isCleanup(Class<?> type) {
    return type.isAnnotationPresent(Cleanup.class);
  }

  void ensure(NaiveBuffer buffer, int needed) {
    if (needed > buffer.capacity) {
      buffer.capacity = doubling ? Math.max(Math.max(8, 2 * buffer.capacity), needed) : needed;
      buffer.spilled = true;
    }
  }

  void append(Entity entity, Record element) {
    NaiveBuffer buffer = entities.get(entity).buffer(element.getClass());
    ensure(buffer, buffer.elements.size() + 1);
    buffer.elements.add(element);
  }

  void trim(NaiveBuffer buffer) {
    if (buffer.spilled) {
      buffer.spilled = !doubling || buffer.elements.size() > buffer.inline;
      buffer.capacity = buffer.spilled ? buffer.elements.size() : buffer.inline;
    }
  }

  void instantiate(Map<Entity, Entity> copies) {
    copies.forEach(
        (original, copy) -> {
          create(copy);
          NaiveEntity made = entities.get(copy);
          made.off.addAll(entities.get(original).off);
          entities
              .get(original)
              .components
              .forEach((type, value) -> made.components.put(type, cloned(type, value, copies)));
          if (made.components.remove(OmitLinks.class) != null) {
            made.components.remove(LinkedEntity.class);
          }
          made.keepOnly(
              type -> type != Prefab.class && type != Destroyed.class && !isCleanup(type));
        });
  }

  private Object cloned(Class<?> type, Object value, Map<Entity, Entity> copies) {
    if (value instanceof NaiveBuffer buffer) {
      NaiveBuffer copy = new NaiveBuffer(type);
      ensure(copy, buffer.elements.size());
      buffer.elements.forEach(element -> copy.elements.add((Record) remapped(element, copies)));
      return copy;
    }
    return remapped(value, copies);
  }

  static Object remapped(Object value, Map<Entity, Entity> to) {
    return switch (value) {
      case Target(Entity entity) -> new Target(to.getOrDefault(entity, entity));
      case Friend(Entity entity) -> new Friend(to.getOrDefault(entity, entity));
      case LinkedEntity(Entity entity) -> new LinkedEntity(to.getOrDefault(entity, entity));
      default -> value;
    };
  }

  List<Entity> matching(List<Class<?>> all, List<Class<?>> any, List<Class<?>> none, Team team) {
    List<Entity> found = new ArrayList<>();
    entities.forEach(
        (entity, it) -> {
          boolean hidden =
              Stream.of(Prefab.class, Disabled.class)
                  .anyMatch(tag -> it.shows(tag) && !all.contains(tag) && !any.contains(tag));
          if (!hidden
              && all.stream().allMatch(it::shows)
              && (any.isEmpty() || any.stream().anyMatch(it::shows))
              && none.stream().noneMatch(it::shows)
              && (team == null || team.equals(it.components.get(Team.class)))) {
            found.add(entity);
          }
        });
    return found;
  }
}
