package dev.chunkscope.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chunkscope.stream.GameFile;
import dev.chunkscope.stream.Header;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Accepts clients on loopback. Until one watches, the game's frames do not know of it. */
final class Listener implements Outlet {
  private static final int MAX_CLIENTS = 8;

  /** Clients, and those who have not yet given a token. */
  private static final int MAX_CONNECTIONS = 64;

  private static final long CLOSE_NANOS = 1_000_000_000;

  private final ServerSocket server;
  private final String token;
  private final Path file;
  private final Set<Client> connections = ConcurrentHashMap.newKeySet();
  private volatile World world;

  private Listener(World world, ServerSocket server) throws IOException {
    this.world = world;
    this.server = server;
    byte[] random = new byte[16];
    new SecureRandom().nextBytes(random);
    token = HexFormat.of().formatHex(random);
    Header game = Header.of(world);
    file =
        new GameFile(game.name(), game.engine(), game.pid(), server.getLocalPort(), token).write();
    file.toFile().deleteOnExit();
  }

  static Listener start(World world) throws IOException {
    var _ = WorldAccess.hooksOf(world); // Refuses a closed world.
    ServerSocket server = new ServerSocket(0, MAX_CONNECTIONS, InetAddress.ofLiteral("127.0.0.1"));
    try {
      Listener listener = new Listener(world, server);
      Thread.ofPlatform().name("chunkscope-probe").daemon().start(listener::acceptAll);
      return listener;
    } catch (IOException e) {
      server.close();
      throw e;
    }
  }

  @Override
  public void follow(World next) {
    var _ = WorldAccess.hooksOf(next);
    world = next;
    connections.forEach(client -> client.follow(next));
  }

  @Override
  public void close() {
    file.toFile().delete();
    Client.close(server);
    List<Client> all = List.copyOf(connections);
    all.forEach(Client::end);
    long deadline = System.nanoTime() + CLOSE_NANOS;
    all.forEach(client -> client.closeBy(deadline));
  }

  World world() {
    return world;
  }

  /** Why a client with this token may not stay; empty if it may. */
  Optional<String> refusal(String given) {
    if (!MessageDigest.isEqual(token.getBytes(UTF_8), given.getBytes(UTF_8))) {
      return Optional.of("the token is wrong");
    }
    if (server.isClosed()) {
      return Optional.of("it has stopped listening");
    }
    return connections.stream().filter(Client::isWatching).count() < MAX_CLIENTS
        ? Optional.empty()
        : Optional.of("it has " + MAX_CLIENTS + " clients already");
  }

  private void acceptAll() {
    while (!server.isClosed()) {
      try {
        Socket socket = server.accept();
        if (connections.size() >= MAX_CONNECTIONS) {
          socket.close();
          continue;
        }
        Client client = new Client(this, socket);
        connections.add(client);
        Thread.ofPlatform()
            .name("chunkscope-client")
            .daemon()
            .start(
                () -> {
                  client.serve();
                  connections.remove(client);
                });
      } catch (IOException closedOrOutOfFiles) {
        LockSupport.parkNanos(100_000_000);
      }
    }
  }
}
