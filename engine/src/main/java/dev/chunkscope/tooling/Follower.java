package dev.chunkscope.tooling;

import dev.chunkscope.component.Entity;
import dev.chunkscope.hook.FrameCounters;
import dev.chunkscope.hook.FrameHook;
import dev.chunkscope.internal.store.EntityTable;
import dev.chunkscope.internal.store.Store;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;

/** Looks at a world's followed entities between systems, so that each change has a culprit. */
final class Follower implements FrameHook {
  private static final int MAX_ENTITIES = 4;

  private final Store store;
  private final SequencedMap<Entity, Trail> pinned = new LinkedHashMap<>();

  /** Apart, so that a user who goes from slot to slot does not push a pinned entity out. */
  private final SequencedMap<Entity, Trail> browsed = new LinkedHashMap<>();

  /** The change version at the last look. If it has moved on, a system has run. */
  private long version;

  private long frame;

  private Follower(Store store) {
    this.store = store;
  }

  static Follower of(Store store) {
    return store
        .hooks
        .find(Follower.class)
        .orElseGet(
            () -> {
              Follower follower = new Follower(store);
              store.hooks.add(follower);
              return follower;
            });
  }

  FollowedEntity follow(Entity asked, boolean pin) {
    look();
    Optional<Entity> holder = holderOf(asked.index());
    Entity entity = asked.version() == 0 ? holder.orElse(asked) : asked;
    SequencedMap<Entity, Trail> trails = pin || pinned.containsKey(entity) ? pinned : browsed;
    Trail trail = trails.computeIfAbsent(entity, _ -> new Trail(store, entity));
    trails.putLast(entity, trail);
    if (trails.size() > MAX_ENTITIES) {
      trails.pollFirstEntry();
    }
    return trail.describe(holder.filter(it -> !it.equals(entity)));
  }

  @Override
  public boolean mayRun(String system, boolean startsFrame) {
    look();
    if (store.hooks.isAlone(this)) {
      store.hooks.remove(this);
    }
    return true;
  }

  @Override
  public void frameEnded(FrameCounters counters) {
    look();
  }

  @Override
  public boolean systemFailed(String system, Throwable error) {
    return false;
  }

  @Override
  public void worldClosing() {}

  private void look() {
    boolean ran = store.counters.version != version;
    String system = ran ? store.hooks.profiler.lastSystem() : "";
    long when = ran ? frame + 1 : store.counters.frame;
    pinned.values().forEach(trail -> trail.look(system, when));
    browsed.values().forEach(trail -> trail.look(system, when));
    version = store.counters.version;
    frame = store.counters.frame;
  }

  private Optional<Entity> holderOf(int index) {
    return Optional.of(index)
        .filter(_ -> index >= 0 && index < store.entities.size())
        .map(_ -> new Entity(index, store.entities.versionAt(index)))
        .filter(it -> store.entities.placeOf(index, it.version()) != EntityTable.NOWHERE);
  }
}
