package dev.chunkscope.internal.store;

import dev.chunkscope.component.CompanionLink;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The array of component objects, in which each entity has its own slots. It also ends the life of
 * companions. Their code runs only once a change is complete, so that it cannot see half of one.
 */
public final class ManagedSlots {
  /** The slot of a managed component that has no object. */
  public static final int EMPTY = 0;

  private final List<@Nullable Object> slots = new ArrayList<>();
  private final IntStack free = new IntStack();
  private final Deque<Runnable> companionCalls = new ArrayDeque<>();

  ManagedSlots() {
    slots.add(EMPTY, null);
  }

  public int add(Object object) {
    if (free.isEmpty()) {
      slots.add(object);
      return slots.size() - 1;
    }
    int slot = free.pop();
    slots.set(slot, object);
    return slot;
  }

  public @Nullable Object get(int slot) {
    return slots.get(slot);
  }

  public void release(int slot) {
    if (slot != EMPTY) {
      if (slots.set(slot, null) instanceof CompanionLink link) {
        companionCalls.add(link.companion()::close);
      }
      free.push(slot);
    }
  }

  void releaseAll() {
    for (int slot = 1; slot < slots.size(); slot++) {
      if (slots.get(slot) != null) {
        release(slot);
      }
    }
  }

  /** Has the companion in a slot, if there is one, shown or hidden. */
  public void activate(int slot, boolean active) {
    if (slots.get(slot) instanceof CompanionLink link) {
      companionCalls.add(() -> link.companion().setActive(active));
    }
  }

  /** Makes the calls that are due. One that throws does not stop the others. */
  public void notifyCompanions() {
    if (!companionCalls.isEmpty()) {
      callCompanions();
    }
  }

  private void callCompanions() {
    Throwable first = null;
    while (!companionCalls.isEmpty()) {
      try {
        companionCalls.remove().run();
      } catch (RuntimeException | Error thrown) {
        first = first == null ? thrown : first;
      }
    }
    if (first instanceof Error error) {
      throw error;
    } else if (first instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** The slots in use. */
  public int count() {
    return slots.size() - 1 - free.size();
  }
}
