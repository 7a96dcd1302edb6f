package dev.chunkscope.system;

import dev.chunkscope.census.Activity;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.supervision.FrameCounters;
import dev.chunkscope.supervision.Supervisor;
import dev.chunkscope.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** A world and the systems that run on it. The world's owner calls {@link #update} each frame. */
public final class Simulation {
  private final World world;
  private final Store store;
  private final SystemGroup systems = new SystemGroup();

  /** What is left of the frame in progress. */
  private final Deque<SystemGroup.Named> due = new ArrayDeque<>();

  private @Nullable Frame inProgress;

  /** Makes one with no systems. The world stays the caller's to close. */
  public Simulation(World world) {
    this.world = world;
    store = Bridge.storeOf(world);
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
   * throws, the rest of its frame is dropped, unless an attached inspector takes the error.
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
      due.clear();
      systems.schedule(store.counters.frame, true, new HashMap<>(), due);
      if (!mayRun(true)) {
        return false;
      }
      frame = begin(deltaTime);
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
    Supervisor supervisor = store.supervisor.get();
    return supervisor == null
        || supervisor.mayRun(due.isEmpty() ? "" : due.getFirst().name(), startsFrame);
  }

  private Frame begin(float deltaTime) {
    if (store.counters.frame == 0) {
      store.counters.discard();
    }
    inProgress = new Frame(world, store.counters.frame, deltaTime, store.counters.time);
    return inProgress;
  }

  private void runNext(Frame frame) {
    SystemGroup.Named next = due.poll();
    if (next == null) {
      return;
    }
    try {
      run(next, frame);
    } catch (RuntimeException | Error failure) {
      frame.commands().clear();
      Supervisor supervisor = store.supervisor.get();
      if (supervisor == null || !supervisor.systemFailed(next.name(), failure)) {
        inProgress = null;
        throw failure;
      }
    }
  }

  private void run(SystemGroup.Named named, Frame frame) {
    store.counters.beginSystem(store.counters.system(named.name()));
    try {
      named.system().update(frame);
      if (!frame.commands().isEmpty()) {
        frame.commands().playBack();
      }
    } finally {
      store.counters.endSystem();
    }
  }

  private void end(Frame frame) {
    inProgress = null;
    Activity activity = store.counters.endFrame(frame.deltaTime());
    Supervisor supervisor = store.supervisor.get();
    if (supervisor != null) {
      supervisor.frameEnded(
          new FrameCounters(
              store.counters.frame,
              store.entities.alive(),
              store.chunks.inUse,
              store.chunks.archetypesInUse,
              activity));
    }
  }
}
