package dev.chunkscope.benchmarks;

import dev.chunkscope.benchmarks.contender.Records.Position;
import dev.chunkscope.benchmarks.contender.Records.Velocity;
import dev.chunkscope.snapshot.Snapshots;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A snapshot beside as many plain bytes. Both writes end on the disk; both reads come from cache.
 */
public class SnapshotFiles extends Sized {
  private World world;
  private Path snapshot;
  private Path plain;
  private byte[] bytes;

  @Setup
  public void build() throws IOException {
    world = new World("Saved");
    world.createMany(entities, new Position(0, 0, 0), new Velocity(1, 2, 3));
    snapshot = Files.createTempFile("benchmark", ".world");
    plain = Files.createTempFile("benchmark", ".bytes");
    save();
    bytes = Files.readAllBytes(snapshot);
    writePlain();
  }

  @Benchmark
  public void save() throws IOException {
    Snapshots.save(world, snapshot);
  }

  @Benchmark
  public void load() throws IOException {
    try (World loaded = Snapshots.load(snapshot)) {
      expect(loaded.entityCount(), entities);
    }
  }

  @Benchmark
  public void writePlain() throws IOException {
    Files.write(plain, bytes);
    try (FileChannel channel = FileChannel.open(plain, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  @Benchmark
  public void readPlain() throws IOException {
    expect(Files.readAllBytes(plain).length, bytes.length);
  }

  @TearDown
  public void check() throws IOException {
    expect((double) Files.mismatch(snapshot, plain), -1);
    Files.delete(snapshot);
    Files.delete(plain);
    world.close();
  }
}
