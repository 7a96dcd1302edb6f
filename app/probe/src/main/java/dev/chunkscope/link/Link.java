package dev.chunkscope.link;

import java.util.concurrent.CompletableFuture;

/** The way to one world, in this process or in another. Any thread may use it. */
public interface Link extends AutoCloseable {
  /** The world obeys before its next system. */
  void send(Order order);

  /** The answer is cancelled if the link or the world closes first. */
  <T> CompletableFuture<T> ask(Question<T> question);

  /** Lets the world run free. It does not wait. */
  @Override
  void close();
}
