package dev.chunkscope.benchmarks.solo;

import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.benchmarks.harness.Approach;
import dev.chunkscope.benchmarks.harness.Work;
import dev.chunkscope.benchmarks.harness.Workload;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A snapshot beside as many plain bytes. Both writes end on the disk; both reads come from cache.
 */
public enum SnapshotFiles implements Work {
  SAVE,
  WRITE_PLAIN,
  LOAD,
  READ_PLAIN;

  @Override
  public Workload start(Approach approach, int entities) {
    try {
      return new SavedWorld(this, entities);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class SavedWorld implements Workload {
    private final World world = new World("Saved");
    private final Path file = Files.createTempFile("benchmark", ".world");
    private final SnapshotFiles work;
    private byte[] bytes;

    SavedWorld(SnapshotFiles work, int entities) throws IOException {
      this.work = work;
      file.toFile().deleteOnExit();
      world.createMany(entities, new Position(0, 0, 0), new Velocity(1, 2, 3));
      Snapshots.save(world, file);
      bytes = Files.readAllBytes(file);
    }

    @Override
    public void run() {
      try {
        switch (work) {
          case SAVE -> Snapshots.save(world, file);
          case WRITE_PLAIN -> writePlain();
          case LOAD -> Snapshots.load(file).close();
          case READ_PLAIN -> bytes = Files.readAllBytes(file);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void writePlain() throws IOException {
      Files.write(file, bytes);
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }

    @Override
    public boolean waits() {
      return work == SAVE || work == WRITE_PLAIN;
    }

    /** The sum of the velocities' y, in the file. */
    @Override
    public Object result() {
      try (World loaded = Snapshots.load(file)) {
        return loaded.query(Velocity.class).entities().stream()
            .mapToDouble(entity -> loaded.get(entity, Velocity.class).y())
            .sum();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() {
      world.close();
    }
  }
}
