package dev.chunkscope.system;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Systems and groups that run in order, and that can be switched off, slowed down or given a fixed
 * time step together.
 */
public final class SystemGroup {
  /** A system under the name that counters and errors give it. */
  private record Named(String name, GameSystem system) {}

  /** One run of a system. */
  record Run(String name, GameSystem system, Frame frame) {}

  /** Each is a {@link Named} or a {@link SystemGroup}. */
  private final List<Object> members = new ArrayList<>();

  private boolean enabled = true;
  private int period = 1;
  private @Nullable FixedStep fixedStep;

  /** Makes an empty group that runs in every frame. */
  public SystemGroup() {}

  /** Appends a system under the simple name of its class. A lambda needs a name of its own. */
  public SystemGroup add(GameSystem system) {
    Class<?> type = system.getClass();
    if (type.isHidden() || type.isAnonymousClass()) {
      throw new IllegalArgumentException(
          "A lambda has no name to show in the inspector. Use add(name, system).");
    }
    return add(type.getSimpleName(), system);
  }

  /** Appends a system. Its name is also what a snapshot keeps its change filters under. */
  public SystemGroup add(String name, GameSystem system) {
    members.add(new Named(name, system));
    return this;
  }

  /** Appends a group. */
  public SystemGroup add(SystemGroup group) {
    if (group.contains(this)) {
      throw new IllegalArgumentException("A group cannot contain itself.");
    }
    members.add(group);
    return this;
  }

  /**
   * Runs the group only in frames whose number is a multiple of {@code frames}. Its systems get the
   * time step of that one frame, not the time since they last ran: for that, use {@link
   * #fixedStep}.
   */
  public SystemGroup every(int frames) {
    if (frames < 1) {
      throw new IllegalArgumentException("A group cannot run every " + frames + " frames.");
    }
    period = frames;
    return this;
  }

  /**
   * Runs the group once for each step of this length that the simulation's time passes, which in
   * one frame can be not at all or several times. One frame catches up on at most a second.
   */
  public SystemGroup fixedStep(float seconds) {
    return fixedStep(seconds, Math.max(1, (int) Math.ceil(1 / seconds)));
  }

  /**
   * As {@link #fixedStep(float)}, with at most this many steps in a frame. The rest are skipped, so
   * that a slow frame does not make the next slower still.
   */
  public SystemGroup fixedStep(float seconds, int maxSteps) {
    fixedStep = new FixedStep(seconds, maxSteps);
    return this;
  }

  /** Switches the group on or off, from the next frame. */
  public void setEnabled(boolean on) {
    enabled = on;
  }

  /**
   * Appends the systems that run in a frame. Systems with one name are numbered, whether they run
   * or not, so that each keeps its own counters and change filters.
   */
  void schedule(Frame frame, boolean due, Map<String, Integer> seen, Collection<Run> into) {
    if (fixedStep == null) {
      scheduleOnce(frame, due, seen, into);
      return;
    }
    for (Frame step : fixedStep.within(frame)) {
      scheduleOnce(step, due, new HashMap<>(seen), into);
    }
    scheduleOnce(frame, false, seen, into);
  }

  private void scheduleOnce(
      Frame frame, boolean due, Map<String, Integer> seen, Collection<Run> into) {
    boolean runs = due && enabled && frame.number() % period == 0;
    for (Object member : members) {
      if (member instanceof SystemGroup group) {
        group.schedule(frame, runs, seen, into);
      } else if (member instanceof Named(String name, GameSystem system)) {
        int nth = seen.merge(name, 1, Integer::sum);
        if (runs) {
          into.add(new Run(nth == 1 ? name : name + " " + nth, system, frame));
        }
      }
    }
  }

  /** The names of all its systems, in order. */
  String names() {
    return members.stream()
        .map(
            member -> member instanceof Named named ? named.name() : ((SystemGroup) member).names())
        .collect(Collectors.joining(", "));
  }

  private boolean contains(SystemGroup other) {
    return this == other
        || members.stream().anyMatch(m -> m instanceof SystemGroup group && group.contains(other));
  }
}
