package dev.chunkscope.system;

import dev.chunkscope.internal.store.Actor;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Clock;
import dev.chunkscope.internal.store.Counters;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.world.CommandBuffer;
import dev.chunkscope.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/**
 * A world and the systems that run on it. The world's owner calls {@link #update} each frame.
 *
 * <p>A world can have several, such as one for logic and one for drawing. Each counts its own
 * frames and time, from where the world's stood when it was made. After a load, each goes on from
 * where the one with the same systems was saved.
 */
public final class Simulation {
  private final World world;
  private final Store store;
  private final CommandBuffer commands;
  private final SystemGroup systems = new SystemGroup();

  /** What is left of the frame in progress. */
  private final Deque<SystemGroup.Run> due = new ArrayDeque<>();

  /** Its clock, unless the first frame finds a saved one. */
  private Clock clock;

  /** The change version when it was made. What has run since belongs to other simulations. */
  private final long firstVersion;

  private @Nullable Frame inProgress;

  /** Makes one with no systems. The world stays the caller's to close. */
  public Simulation(World world) {
    this.world = world;
    store = Bridge.storeOf(world);
    commands = new CommandBuffer(world);
    clock = new Clock(store.counters.frame, store.counters.time);
    firstVersion = store.counters.version;
  }

  /** The world. Any thread may ask. */
  public World world() {
    return world;
  }

  /** Appends a system under the simple name of its class. */
  public Simulation add(GameSystem system) {
    systems.add(system);
    return this;
  }

  /** Appends a system under a name. */
  public Simulation add(String name, GameSystem system) {
    systems.add(name, system);
    return this;
  }

  /** Appends a group of systems. */
  public Simulation add(SystemGroup group) {
    systems.add(group);
    return this;
  }

  /**
   * Runs one frame: each system in turn, followed by the commands that it recorded. If a system
   * throws, the frame ends there, unless an attached inspector takes the error. What the system did
   * stays done, its commands are dropped, and its change filters will see the same changes again.
   *
   * <p>It never blocks. While an inspector has paused the world it returns at once, and a later
   * call goes on where the frame was held.
   *
   * @param deltaTime the time step, in seconds
   * @return whether a frame came to its end
   */
  public boolean update(float deltaTime) {
    store.guard.checkIdle("run a frame of");
    if (store.counters.actor().isSystem()) {
      throw new IllegalStateException(
          "%s started a frame inside its own. Use a SystemGroup to run systems from one place."
              .formatted(store.counters.actor().name));
    }
    Frame frame = inProgress;
    if (frame == null) {
      frame = schedule(deltaTime);
      if (!mayRun(true)) {
        return false;
      }
      if (store.counters.frame == 0) {
        store.counters.discard();
      }
      inProgress = frame;
      runNext(frame);
    }
    while (!due.isEmpty()) {
      if (!mayRun(false)) {
        return false;
      }
      runNext(frame);
    }
    end(frame);
    return true;
  }

  private boolean mayRun(boolean startsFrame) {
    return store.hooks.isEmpty()
        || store.hooks.mayRun(due.isEmpty() ? "" : due.getFirst().name(), startsFrame);
  }

  private Frame schedule(float deltaTime) {
    if (!clock.running) {
      String name = systems.names();
      Clock saved = store.counters.clocks.get(name);
      clock = saved == null || saved.running ? clock : saved;
      clock.running = true;
      store.counters.clocks.put(name, clock);
    }
    Frame frame = new Frame(world, clock.frame, deltaTime, clock.time, commands);
    due.clear();
    systems.schedule(frame, true, new HashMap<>(), due);
    return frame;
  }

  private void runNext(Frame frame) {
    SystemGroup.Run next = due.poll();
    if (next == null) {
      return;
    }
    try {
      run(next);
    } catch (Throwable failure) {
      frame.commands().clear();
      if (!store.hooks.systemFailed(next.name(), failure)) {
        end(frame);
        throw failure;
      }
    }
  }

  private void run(SystemGroup.Run run) {
    Counters counters = store.counters;
    Actor system = counters.system(run.name());
    long inherited = system.lastRun <= firstVersion ? system.lastRun : 0;
    system.lastRun = clock.lastRuns.getOrDefault(run.name(), inherited);
    counters.beginSystem(system);
    boolean watched = !store.hooks.isEmpty();
    if (watched) {
      store.hooks.profiler.beginSystem(run.name());
    }
    try {
      run.system().update(run.frame());
      if (!run.frame().commands().isEmpty()) {
        run.frame().commands().playBack();
      }
      system.lastRun = counters.version;
    } finally {
      if (watched) {
        store.hooks.profiler.endSystem();
      }
      counters.endSystem();
      clock.lastRuns.put(run.name(), system.lastRun);
    }
  }

  private void end(Frame frame) {
    inProgress = null;
    boolean worldsFrameEnded = store.counters.endFrame(clock, frame.deltaTime());
    if (store.hooks.isEmpty()) {
      store.hooks.profiler.forgetFrame();
    } else if (worldsFrameEnded) {
      store.hooks.frameEnded(
          store.hooks.profiler.endFrame(
              store.counters.frame,
              store.entities.alive(),
              store.chunks.inUse,
              store.chunks.archetypesInUse,
              store.counters.recent.last()));
    }
  }
}
