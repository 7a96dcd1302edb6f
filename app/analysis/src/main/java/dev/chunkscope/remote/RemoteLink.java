package dev.chunkscope.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.input.InputException;
import dev.chunkscope.link.Link;
import dev.chunkscope.link.Message;
import dev.chunkscope.link.Order;
import dev.chunkscope.link.Question;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.source.capture.StreamedCensus;
import dev.chunkscope.stream.Answers;
import dev.chunkscope.stream.BadStreamException;
import dev.chunkscope.stream.GameFile;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.Lines;
import dev.chunkscope.stream.Requests;
import dev.chunkscope.stream.StreamReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The link to one world of a game in another process. */
final class RemoteLink implements Link {
  /** Takes what the game tells of this link's world, on the thread that reads. */
  interface Receiver {
    void receive(Message message) throws IOException;
  }

  private static final int GREETING_MILLIS = 3_000;

  private static final class Asked<T> {
    final Question<T> question;
    final CompletableFuture<T> answer = new CompletableFuture<>();
    Optional<Path> snapshot = Optional.empty();

    Asked(Question<T> question) {
      this.question = question;
    }

    void append(String base64) throws IOException {
      Path file = snapshot.isPresent() ? snapshot.get() : Question.Save.newFile();
      snapshot = Optional.of(file);
      Files.write(file, Base64.getDecoder().decode(base64), StandardOpenOption.APPEND);
    }

    void complete(StreamReader.Answer read) throws IOException {
      Optional<String> error = Answers.errorOf(read);
      if (error.isPresent()) {
        answer.completeExceptionally(new InputException("The game answered: " + error.get()));
      } else if (answer.complete(Answers.read(question, read, snapshot))) {
        snapshot = Optional.empty();
      }
      abandon();
    }

    void abandon() {
      answer.cancel(false);
      snapshot.ifPresent(Question::discard);
    }
  }

  private final Socket socket = new Socket(Proxy.NO_PROXY);
  private final int world;
  private final StreamReader reader;
  private final Map<Long, Asked<?>> asked = new ConcurrentHashMap<>();
  private final AtomicLong ids = new AtomicLong();

  /**
   * Connects, and reads the header.
   *
   * @throws InputException if no game answers, or it refuses
   */
  RemoteLink(String source, GameFile game, int world) {
    this.world = world;
    try {
      socket.connect(
          new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), game.port()), GREETING_MILLIS);
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(GREETING_MILLIS);
      write(Requests.greeting(game.token()));
      Lines lines = new Lines(socket.getInputStream(), Lines.MAX_FROM_GAME);
      reader = new StreamReader(lines, (json, _) -> StreamedCensus.read(json, source));
      socket.setSoTimeout(0);
    } catch (IOException | IllegalArgumentException e) {
      close();
      throw new InputException(
          e instanceof BadStreamException
              ? "%s: %s.".formatted(source, e.getMessage())
              : "%s: no game answers on port %s (%s)."
                  .formatted(source, game.port(), e.getMessage()),
          e);
    }
  }

  Header header() {
    return reader.header();
  }

  /**
   * Reads the stream to its end on the calling thread.
   *
   * @return the game's reason, if it ended the stream on purpose
   * @throws IOException if the game sends what is no stream, or the receiver throws it
   */
  Optional<String> read(Receiver receiver) throws IOException {
    try {
      for (var item = next(); item.isPresent(); item = next()) {
        switch (item.get()) {
          case StreamReader.Told(int _, Message.End(String reason)) -> {
            return Optional.of(reason);
          }
          case StreamReader.Told(int about, Message message) when about == world ->
              receiver.receive(message);
          case StreamReader.Told _, StreamReader.Skipped _ -> {}
          case StreamReader.Part(long id, String base64) -> askedAs(id).append(base64);
          case StreamReader.Answer answer -> {
            askedAs(answer.id).complete(answer);
            asked.remove(answer.id);
          }
        }
      }
      return Optional.empty();
    } finally {
      close();
      asked.values().forEach(Asked::abandon);
    }
  }

  /** Starts the stream. It is the first request. */
  void watch(Subscription wanted) {
    request(new Requests.Watching(wanted));
  }

  @Override
  public void send(Order order) {
    request(new Requests.Ordering(order));
  }

  @Override
  public <T> CompletableFuture<T> ask(Question<T> question) {
    long id = ids.incrementAndGet();
    Asked<T> pending = new Asked<>(question);
    asked.put(id, pending);
    request(new Requests.Asking(id, question));
    if (socket.isClosed()) {
      pending.answer.cancel(false);
    }
    return pending.answer;
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException ignored) {
      // It is as closed as it will ever be.
    }
  }

  private Optional<StreamReader.Item> next() throws IOException {
    try {
      return reader.next();
    } catch (SocketException resetOrClosed) {
      return Optional.empty();
    }
  }

  private Asked<?> askedAs(long id) throws BadStreamException {
    Asked<?> pending = asked.get(id);
    if (pending == null) {
      throw new BadStreamException("it answers a question that nobody asked");
    }
    return pending;
  }

  private void request(Requests.Request request) {
    try {
      write(Requests.write(request, world));
    } catch (IOException gone) {
      // The thread that reads finds out too, and says why.
    }
  }

  private synchronized void write(String line) throws IOException {
    socket.getOutputStream().write((line + "\n").getBytes(UTF_8));
  }
}
