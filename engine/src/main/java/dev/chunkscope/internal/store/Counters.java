package dev.chunkscope.internal.store;

import dev.chunkscope.hook.Profiler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The world's clock, and who did what in each frame. */
public final class Counters {
  /** The frames run, and their time steps added up: those of the simulation that runs most. */
  public long frame;

  public double time;

  /** What writes are stamped with. It differs for each run of a system. */
  public long version = 1;

  public final Map<String, Actor> systems = new LinkedHashMap<>();

  /** The clock of each simulation, under the names of its systems. */
  public final Map<String, Clock> clocks = new LinkedHashMap<>();

  public final RecentFrames recent = new RecentFrames();

  private final Actor outside = new Actor(Actor.OUTSIDE);
  private FrameLog current = new FrameLog();

  /** What has counted something since the actor last changed. */
  private final List<Count> counting = new ArrayList<>();

  private final Set<StoredType> filtered = new LinkedHashSet<>();
  private final Profiler profiler;
  private Actor actor = outside;

  Counters(Profiler profiler) {
    this.profiler = profiler;
  }

  /** Counts an archetype that was made, or a chunk of one. */
  void addMade(Tally tally, Archetype archetype) {
    add(tally, 1);
    if (profiler.wantsSample()) {
      profiler.made(archetype.id());
    }
  }

  public void add(Tally tally, long count) {
    if (count > 0) {
      note(tally);
      tally.count += count;
    }
  }

  /** Where to count what the current actor adds to an archetype and takes from it. */
  Flow flowOf(Archetype archetype) {
    note(archetype.flow);
    return archetype.flow;
  }

  public void addWalk(Walks walks, long chunks, long entities, long slots) {
    note(walks);
    walks.chunks += chunks;
    walks.entities += entities;
    walks.slots += slots;
  }

  /** Counts a query that filters by a value of a shared type. */
  public void addFilter(StoredType type) {
    note(type.filterings);
    type.filterings.times++;
    rememberFilter(type, actor.name);
  }

  /** Advice to unshare a type would break a filter, however long ago that was last used. */
  public void rememberFilter(StoredType type, String system) {
    if (type.filterings.users.add(system)) {
      filtered.add(type);
    }
  }

  /** Keeps every filter among the recent frames, with a count of 0. */
  private void recallFilters() {
    for (StoredType type : filtered.stream().sorted(Comparator.comparing(it -> it.name)).toList()) {
      type.filterings.users.forEach(user -> current.add(new Actor(user), type.filterings));
    }
  }

  private void note(Count count) {
    if (!count.pending) {
      count.pending = true;
      counting.add(count);
    }
  }

  public Actor actor() {
    return actor;
  }

  public Actor system(String name) {
    return systems.computeIfAbsent(name, Actor::new);
  }

  /** Charges what follows to another actor, and returns the one before. */
  public Actor actAs(Actor next) {
    Actor previous = actor;
    if (next != previous) {
      settle();
      actor = next;
    }
    return previous;
  }

  public void beginSystem(Actor system) {
    actAs(system);
    version++;
  }

  public void endSystem() {
    actAs(outside);
    version++;
  }

  /** Forgets what was counted: building or loading a world is not the work of its next frame. */
  public void discard() {
    settle();
    current.clear();
  }

  /**
   * Ends a frame of one simulation. That ends one of the world's too, unless another simulation is
   * setting the pace: logic and drawing that take turns make one frame, not two.
   *
   * @return whether the world's frame ended
   */
  public boolean endFrame(Clock clock, double timeStep) {
    clock.frame++;
    clock.time += timeStep;
    boolean setsPace = clock.frame > frame || clock.endedIn == frame;
    if (!setsPace) {
      clock.endedIn = frame;
      return false;
    }
    clock.endedIn = ++frame;
    time += timeStep;
    settle();
    if (frame % RecentFrames.MAX_FRAMES == 1 && !filtered.isEmpty()) {
      recallFilters();
    }
    current = recent.exchange(current);
    return true;
  }

  /** Charges what was counted to the current actor. */
  void settle() {
    for (int i = 0; i < counting.size(); i++) {
      counting.get(i).pending = false;
      current.add(actor, counting.get(i));
    }
    counting.clear();
    // Nobody will ask what was done before the first frame, and a world may never run one.
    if (frame == 0 && version == 1) {
      current.clear();
    }
  }
}
