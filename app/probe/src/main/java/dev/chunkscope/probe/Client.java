package dev.chunkscope.probe;

import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Order;
import dev.chunkscope.link.Question;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.stream.BadStreamException;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.Lines;
import dev.chunkscope.stream.Requests;
import dev.chunkscope.stream.StreamWriter;
import dev.chunkscope.world.World;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection to a probe. However it ends, a world that it had paused runs on. */
final class Client {
  private static final int GREETING_MILLIS = 2_000;
  private static final int MAX_UNANSWERED = 256;
  private static final long FAREWELL_NANOS = 1_000_000_000;

  private record Session(LocalLink link, Outbox outbox) {}

  private final Listener listener;
  private final Socket socket;
  private volatile @Nullable Session session;

  Client(Listener listener, Socket socket) {
    this.listener = listener;
    this.socket = socket;
  }

  boolean isWatching() {
    return session != null;
  }

  /** Reads and serves its lines until it leaves or is dropped. */
  void serve() {
    try {
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(GREETING_MILLIS);
      Lines lines = new Lines(socket.getInputStream(), Lines.MAX_FROM_CLIENT);
      StreamWriter out = new StreamWriter(socket.getOutputStream());
      if (admit(lines, out)) {
        socket.setSoTimeout(0);
        serve(lines, out);
      }
    } catch (IOException | RuntimeException gone) {
      // There is nobody left to tell.
    } finally {
      release("the client left");
      closeBy(System.nanoTime() + FAREWELL_NANOS);
    }
  }

  synchronized void follow(World world) {
    Session now = session;
    if (now != null) {
      now.link.follow(world);
    }
  }

  /** Ends its stream, on the game's behalf. */
  void end() {
    Session now = session;
    if (now != null) {
      now.outbox.end(now.link, "the game stopped listening");
    }
  }

  /** Closes the socket once what is queued has been written, or at the deadline. */
  void closeBy(long deadline) {
    Session now = session;
    if (now != null) {
      now.outbox.await(deadline);
    }
    close(socket);
  }

  static void close(Closeable socket) {
    try {
      socket.close();
    } catch (IOException ignored) {
      // It is as closed as it will ever be.
    }
  }

  private boolean admit(Lines lines, StreamWriter out) throws IOException {
    Optional<String> refusal;
    try {
      refusal = listener.refusal(Requests.tokenOf(lines.next().orElseThrow(EOFException::new)));
    } catch (BadStreamException rubbish) {
      refusal = Optional.of(String.valueOf(rubbish.getMessage()));
    }
    if (refusal.isPresent()) {
      out.refuse(refusal.get());
    } else {
      out.write(Header.of(listener.world(), Header.PAUSE, Header.VALUES));
    }
    out.flush();
    return refusal.isEmpty();
  }

  private void serve(Lines lines, StreamWriter out) throws IOException {
    try {
      for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
        serve(Requests.read(line.get()), out);
      }
    } catch (BadStreamException rubbish) {
      String reason = "the game dropped this client: " + rubbish.getMessage();
      if (isWatching()) {
        release(reason);
      } else {
        out.write(new Message.End(reason));
        out.flush();
      }
    }
  }

  private void serve(Requests.Request request, StreamWriter out) throws BadStreamException {
    Session now = session;
    if (now == null) {
      if (!(request instanceof Requests.Watching(Subscription wanted))) {
        throw new BadStreamException("the first request must be \"watch\"");
      }
      watch(wanted, out);
      return;
    }
    if (now.link.backlog() + now.outbox.unwrittenAnswers() >= MAX_UNANSWERED) {
      throw new BadStreamException("it has " + MAX_UNANSWERED + " requests waiting");
    }
    switch (request) {
      case Requests.Watching _ -> throw new BadStreamException("it watches already");
      case Requests.Ordering(Order order) -> now.link.send(order);
      case Requests.Asking(long id, Question<?> question) -> {
        var _ =
            now.link
                .ask(question)
                .whenComplete(
                    (value, failure) -> now.outbox.answer(id, failure == null ? value : failure));
      }
    }
  }

  private synchronized void watch(Subscription wanted, StreamWriter out) throws BadStreamException {
    Outbox outbox = new Outbox(out, _ -> close(socket));
    try {
      session =
          new Session(new LocalLink(listener.world(), Terms.GAME, wanted, outbox::add), outbox);
    } catch (IllegalStateException closed) {
      throw new BadStreamException("its world is closed");
    }
    outbox.start();
  }

  private void release(String reason) {
    Session now = session;
    if (now != null) {
      now.link.close();
      now.outbox.add(new Message.End(reason));
    }
  }
}
