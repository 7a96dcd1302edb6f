package dev.chunkscope.hook;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The hooks of one world. Whatever a hook throws ends here: it is logged and the hook is removed,
 * so that no fault of a tool reaches the game, or leaves it paused.
 */
public final class Hooks {
  public final Profiler profiler = new Profiler();

  private final List<FrameHook> hooks = new CopyOnWriteArrayList<>();

  /** Has a hook consulted from the next system on. Any thread may call this. */
  public void add(FrameHook hook) {
    hooks.add(hook);
  }

  /** Any thread may call this. */
  public void remove(FrameHook hook) {
    hooks.remove(hook);
  }

  public boolean isEmpty() {
    return hooks.isEmpty();
  }

  /** The first hook of this class. */
  public <H extends FrameHook> Optional<H> find(Class<H> kind) {
    return hooks.stream().filter(kind::isInstance).map(kind::cast).findFirst();
  }

  /** Whether there is no hook but this one. */
  public boolean isAlone(FrameHook hook) {
    return hooks.size() == 1 && hooks.contains(hook);
  }

  /** Asks every hook, since each serves its own requests when asked. One that holds is enough. */
  public boolean mayRun(String system, boolean startsFrame) {
    return !any(hook -> !hook.mayRun(system, startsFrame));
  }

  /** Whether a hook takes the error, so that the game does not get it. */
  public boolean systemFailed(String system, Throwable error) {
    return any(hook -> hook.systemFailed(system, error));
  }

  public void frameEnded(FrameCounters counters) {
    tell(hook -> hook.frameEnded(counters));
  }

  public void worldClosing() {
    tell(FrameHook::worldClosing);
    hooks.clear();
  }

  private void tell(Consumer<FrameHook> news) {
    any(
        hook -> {
          news.accept(hook);
          return false;
        });
  }

  private boolean any(Predicate<FrameHook> call) {
    boolean found = false;
    for (FrameHook hook : hooks) {
      try {
        found |= call.test(hook);
      } catch (Throwable fault) {
        drop(hook, fault);
      }
    }
    return found;
  }

  private void drop(FrameHook hook, Throwable fault) {
    hooks.remove(hook);
    try {
      hook.dropped(fault);
      System.getLogger("dev.chunkscope")
          .log(System.Logger.Level.WARNING, "Watching failed, and the game runs on alone.", fault);
    } catch (Throwable again) {
      // With the heap full, even saying so can fail. The game must still not get it.
    }
  }
}
