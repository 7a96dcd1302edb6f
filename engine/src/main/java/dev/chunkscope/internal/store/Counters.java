package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.build.ActivityData;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The world's clock, and who did what in each frame. */
public final class Counters {
  /** How many frames a census's activity covers. */
  private static final int RECENT_FRAMES = 60;

  private record Key(Actor actor, Activity.Event event, @Nullable StoredType type) {}

  private record WalkKey(Actor actor, List<String> types) {}

  /** The frames run, and their time steps added up. */
  public long frame;

  public double time;

  /** What writes are stamped with. It differs for each run of a system. */
  public long version = 1;

  public final Map<String, Actor> systems = new LinkedHashMap<>();

  /** The activity of the most recent frames, oldest first. */
  public final Deque<Activity> recent = new ArrayDeque<>();

  private final Actor outside = new Actor(Actor.OUTSIDE);
  private final List<Tally> counting = new ArrayList<>();
  private final Map<Key, long[]> counts = new LinkedHashMap<>();
  private final Map<WalkKey, long[]> walks = new LinkedHashMap<>();
  private Actor actor = outside;

  public void add(Tally tally, long count) {
    if (tally.count == 0) {
      counting.add(tally);
    }
    tally.count += count;
  }

  public void addWalk(List<String> types, long chunks, long entities, long slots) {
    long[] sums = walks.computeIfAbsent(new WalkKey(actor, types), _ -> new long[3]);
    sums[0] += chunks;
    sums[1] += entities;
    sums[2] += slots;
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
      charge();
      actor = next;
    }
    return previous;
  }

  public void beginSystem(Actor system) {
    actAs(system);
    version++;
  }

  public void endSystem() {
    actAs(outside).lastRun = version++;
  }

  /** Forgets what was counted: building or loading a world is not the work of its next frame. */
  public void discard() {
    charge();
    counts.clear();
    walks.clear();
  }

  public Activity endFrame(double timeStep) {
    charge();
    List<Activity.Counter> counters = new ArrayList<>(counts.size());
    counts.forEach(
        (key, count) -> {
          Optional<String> type = Optional.ofNullable(key.type()).map(known -> known.name);
          counters.add(new ActivityData.CounterData(key.actor().name, key.event(), type, count[0]));
        });
    List<Activity.QueryWalk> queries = new ArrayList<>(walks.size());
    walks.forEach(
        (key, sums) ->
            queries.add(
                new ActivityData.QueryWalkData(
                    key.actor().name, key.types(), sums[0], sums[1], sums[2])));
    discard();
    Activity activity = new ActivityData(1, counters, queries);
    recent.add(activity);
    if (recent.size() > RECENT_FRAMES) {
      recent.remove();
    }
    frame++;
    time += timeStep;
    return activity;
  }

  private void charge() {
    for (Tally tally : counting) {
      if (tally.count > 0) {
        charge(tally, null);
        for (StoredType type : tally.types) {
          charge(tally, type);
        }
        tally.count = 0;
      }
    }
    counting.clear();
  }

  private void charge(Tally tally, @Nullable StoredType type) {
    counts.computeIfAbsent(new Key(actor, tally.event, type), _ -> new long[1])[0] += tally.count;
  }
}
