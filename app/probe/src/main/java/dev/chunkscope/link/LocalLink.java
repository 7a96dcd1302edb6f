package dev.chunkscope.link;

import dev.chunkscope.world.World;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The link to a world in this process. Its messages are given on the world's thread. */
public final class LocalLink implements Link {
  private final Terms terms;
  private final Subscription wanted;
  private final Consumer<Message> out;
  private volatile StepController controller;
  private boolean closed;

  /**
   * Starts to watch, from the world's next system on.
   *
   * @param out must not block
   * @throws IllegalStateException if the world is closed
   */
  public LocalLink(World world, Terms terms, Subscription wanted, Consumer<Message> out) {
    this.terms = terms;
    this.wanted = wanted;
    this.out = out;
    controller = new StepController(world, terms, wanted, out);
    controller.attach();
  }

  /** Watches another world in place of this one, as after a game has loaded a save. */
  public synchronized void follow(World next) {
    if (!closed) {
      StepController fresh = new StepController(next, terms, wanted, out);
      controller.detach();
      controller = fresh;
      fresh.attach();
    }
  }

  @Override
  public void send(Order order) {
    controller.mailbox.send(order);
  }

  @Override
  public <T> CompletableFuture<T> ask(Question<T> question) {
    return controller.mailbox.ask(question);
  }

  /** The requests that the world has not yet served. */
  public int backlog() {
    return controller.mailbox.size();
  }

  /** What a system threw, if the world is paused because of it, or was when watching ended. */
  public Optional<Throwable> heldError() {
    return Optional.ofNullable(controller.heldError);
  }

  /** Whether it has closed, or its world has. */
  public boolean isClosed() {
    return controller.mailbox.isClosed();
  }

  @Override
  public synchronized void close() {
    closed = true;
    controller.detach();
  }

  /**
   * Ends the stream at once, with a last census.
   *
   * @throws IllegalStateException if the calling thread does not own the world
   */
  public void finishNow(String reason) {
    controller.finish(reason);
  }

  /** For a loop that is ours and not a game's: serves the requests that wait. */
  public void serve() {
    controller.serve();
  }

  /** For a loop that is ours: sleeps until a request comes, {@link #wake} or the time is up. */
  public void await(long nanos) {
    controller.mailbox.await(nanos);
  }

  public void wake() {
    controller.mailbox.ring();
  }

  /** For a loop that is ours: whether frames should keep to real time. Steps run flat out. */
  public boolean isPlaying() {
    return controller.isPlaying();
  }

  /** For a loop that is ours: whether there is nothing to do until a request comes. */
  public boolean isSettled() {
    return controller.isSettled();
  }
}
