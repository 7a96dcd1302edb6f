package dev.chunkscope.system;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Systems and groups that run in order, and that can be switched off or slowed down together. */
public final class SystemGroup {
  /** A system under the name that counters and errors give it. */
  record Named(String name, GameSystem system) {}

  /** Each is a {@link Named} or a {@link SystemGroup}. */
  private final List<Object> members = new ArrayList<>();

  private boolean enabled = true;
  private int period = 1;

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

  /** Runs the group only in frames whose number is a multiple of {@code frames}. */
  public SystemGroup every(int frames) {
    if (frames < 1) {
      throw new IllegalArgumentException("A group cannot run every " + frames + " frames.");
    }
    period = frames;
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
  void schedule(long frame, boolean due, Map<String, Integer> seen, Collection<Named> into) {
    boolean runs = due && enabled && frame % period == 0;
    for (Object member : members) {
      if (member instanceof SystemGroup group) {
        group.schedule(frame, runs, seen, into);
      } else if (member instanceof Named named) {
        int nth = seen.merge(named.name(), 1, Integer::sum);
        if (runs) {
          into.add(nth == 1 ? named : new Named(named.name() + " " + nth, named.system()));
        }
      }
    }
  }

  private boolean contains(SystemGroup other) {
    return this == other
        || members.stream().anyMatch(m -> m instanceof SystemGroup group && group.contains(other));
  }
}
