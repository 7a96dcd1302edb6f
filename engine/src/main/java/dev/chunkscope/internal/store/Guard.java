package dev.chunkscope.internal.store;

import org.jspecify.annotations.Nullable;

/** Decides who may touch a world, and when its structure may change. */
public final class Guard {
  private final String world;
  private final Counters counters;

  /** Null while nobody may call the world: in a parallel query, and after it has closed. */
  private volatile @Nullable Thread owner = Thread.currentThread();

  /** The owner, once it has called. Reading this keeps no other read from leaving a loop. */
  private @Nullable Thread confirmed = Thread.currentThread();

  private volatile boolean closed;
  private int iterations;
  private long structure;

  Guard(String world, Counters counters) {
    this.world = world;
    this.counters = counters;
  }

  public void checkOwner() {
    if (confirmed != Thread.currentThread()) {
      confirmOwner();
    }
  }

  private void confirmOwner() {
    if (owner != Thread.currentThread()) {
      throw notOwner();
    }
    confirmed = Thread.currentThread();
  }

  /** For what any thread may do. */
  public void checkOpen() {
    if (closed) {
      throw new IllegalStateException(
          "World \"%s\" is closed. Finish with it before you close it.".formatted(world));
    }
  }

  private IllegalStateException notOwner() {
    checkOpen();
    Thread current = owner;
    return new IllegalStateException(
        current == null
            ? ("Cannot use world \"%s\" while a query runs in parallel. Use the chunk, its"
                    + " others(), blobs and the command buffer that the query gave you.")
                .formatted(world)
            : ("World \"%s\" belongs to thread \"%s\", not to \"%s\". Call it from its owner, or"
                    + " have the owner call handOver.")
                .formatted(world, current.getName(), Thread.currentThread().getName()));
  }

  /** Starts a structural change, unless a query is iterating: then throw {@link #refusal}. */
  public boolean beginChange() {
    checkOwner();
    if (iterations > 0) {
      return false;
    }
    structure++;
    return true;
  }

  /** The error for a structural change that could not begin. */
  public IllegalStateException refusal(String action) {
    return new IllegalStateException(
        "Cannot %s while %s iterates a query. Record the change in a CommandBuffer instead."
            .formatted(
                action, counters.actor().isSystem() ? counters.actor().name : "this thread"));
  }

  /** For what cannot be deferred to a command buffer. */
  public void checkIdle(String action) {
    checkOwner();
    if (iterations > 0) {
      throw new IllegalStateException(
          "Cannot %s world \"%s\" while a query iterates. Do it afterwards."
              .formatted(action, world));
    }
  }

  /** Whether the calling thread could make a structural change now. */
  public boolean isIdle() {
    return owner == Thread.currentThread() && iterations == 0;
  }

  /** Differs after every structural change, so that views of chunk memory know they are stale. */
  public long structure() {
    return structure;
  }

  public void beginIteration() {
    checkOwner();
    iterations++;
  }

  public void endIteration() {
    iterations--;
  }

  /** Shuts out every thread, the owner too, while {@code work} runs. */
  public void suspendOwner(Runnable work) {
    Thread resumed = owner;
    confirmed = null;
    owner = null;
    try {
      work.run();
    } finally {
      owner = resumed;
      confirmed = resumed;
    }
  }

  /** Whether a query is running in parallel. Any thread may ask. */
  public boolean isSuspended() {
    return owner == null && !closed;
  }

  public void handOver(Thread next) {
    checkIdle("hand over");
    structure++;
    confirmed = null;
    owner = next;
  }

  public boolean isClosed() {
    return closed;
  }

  void close() {
    structure++;
    closed = true;
    confirmed = null;
    owner = null;
  }
}
