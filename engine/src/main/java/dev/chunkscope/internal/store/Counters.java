package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.hook.Profiler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The world's clock, and who did what in each frame. */
public final class Counters {
  /** How many frames a census's activity covers. */
  private static final int RECENT_FRAMES = 60;

  /** The frames run, and their time steps added up: those of the simulation that runs most. */
  public long frame;

  public double time;

  /** What writes are stamped with. It differs for each run of a system. */
  public long version = 1;

  public final Map<String, Actor> systems = new LinkedHashMap<>();

  /** The clock of each simulation, under the names of its systems. */
  public final Map<String, Clock> clocks = new LinkedHashMap<>();

  /** The activity of the most recent frames, oldest first. */
  public final Deque<Activity> recent = new ArrayDeque<>();

  private final Actor outside = new Actor(Actor.OUTSIDE);
  private final FrameActivity current = new FrameActivity();

  /** What has counted something since the actor last changed. */
  private final List<Tally> counting = new ArrayList<>();

  private final List<Archetype> flowing = new ArrayList<>();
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
    if (tally.count == 0 && count > 0) {
      counting.add(tally);
    }
    tally.count += count;
  }

  /** Where to count what the current actor adds to an archetype and takes from it. */
  Flow flowOf(Archetype archetype) {
    Flow flow = archetype.flow;
    if (flow == null) {
      flow = new Flow();
      archetype.flow = flow;
      flowing.add(archetype);
    }
    return flow;
  }

  public void addWalk(List<StoredType> types, long chunks, long entities, long slots) {
    current.addWalk(actor, types, chunks, entities, slots);
  }

  /** Counts a query that filters by a value of a shared type. */
  public void addFilter(StoredType type) {
    current.addFilter(actor, type);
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
    reset();
    current.clear();
  }

  /**
   * Ends a frame of one simulation. That ends one of the world's too, unless another simulation is
   * setting the pace: logic and drawing that take turns make one frame, not two.
   *
   * @return the activity of the world's frame, if that ended
   */
  public @Nullable Activity endFrame(Clock clock, double timeStep) {
    clock.frame++;
    clock.time += timeStep;
    boolean setsPace = clock.frame > frame || clock.endedIn == frame;
    if (!setsPace) {
      clock.endedIn = frame;
      return null;
    }
    clock.endedIn = ++frame;
    time += timeStep;
    settle();
    Activity activity = current.build();
    current.clear();
    recent.add(activity);
    if (recent.size() > RECENT_FRAMES) {
      recent.remove();
    }
    return activity;
  }

  /** Charges what was counted to the current actor, and lets go of what counted it. */
  void settle() {
    // Nobody will ask what was done before the first frame, and a world may never run one.
    if (frame > 0 || version > 1) {
      counting.forEach(tally -> current.add(actor, tally));
      for (Archetype archetype : flowing) {
        current.add(actor, archetype, flowOf(archetype));
      }
    }
    reset();
  }

  private void reset() {
    for (Tally tally : counting) {
      tally.count = 0;
      tally.relabelledChunks = 0;
    }
    counting.clear();
    flowing.forEach(archetype -> archetype.flow = null);
    flowing.clear();
  }
}
