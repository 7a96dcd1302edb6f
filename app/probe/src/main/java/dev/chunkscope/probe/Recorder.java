package dev.chunkscope.probe;

import dev.chunkscope.link.LocalLink;
import dev.chunkscope.link.Subscription;
import dev.chunkscope.link.Terms;
import dev.chunkscope.stream.Header;
import dev.chunkscope.stream.StreamWriter;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;

/** Writes a game's stream to a file. */
final class Recorder implements Outlet {
  private static final long CLOSE_NANOS = 5_000_000_000L;

  private final Path file;
  private final Outbox outbox;
  private final LocalLink link;

  Recorder(World world, Path file) throws IOException {
    this.file = file;
    var _ = WorldAccess.hooksOf(world); // A closed world is refused before a file is replaced.
    StreamWriter out = StreamWriter.toFile(file);
    out.write(Header.of(world));
    outbox = new Outbox(out, failure -> failure.ifPresent(this::stop));
    link =
        new LocalLink(
            world, Terms.GAME, new Subscription(Subscription.RECORDING_EVERY, 0), outbox::add);
    outbox.start();
  }

  @Override
  public void follow(World world) {
    link.follow(world);
  }

  @Override
  public void close() {
    outbox.end(link, "the game stopped recording");
    outbox.await(System.nanoTime() + CLOSE_NANOS);
  }

  private void stop(Throwable failure) {
    link.close();
    System.getLogger("dev.chunkscope")
        .log(
            System.Logger.Level.WARNING,
            "The recording %s ends here, and the game runs on: %s".formatted(file, failure));
  }
}
