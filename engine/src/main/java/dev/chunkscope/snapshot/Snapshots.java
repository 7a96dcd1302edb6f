package dev.chunkscope.snapshot;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.file.AtomicFile;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Saves and loads worlds. A snapshot describes its types, so it opens without the game. */
public final class Snapshots {
  private Snapshots() {}

  /** Saves a world with the default options. */
  public static void save(World world, Path file) throws IOException {
    save(world, file, SnapshotOptions.defaults());
  }

  /**
   * Saves a world, on its owner thread. The file is replaced in one step once the new one is on the
   * disk, so a crash or a full disk leaves the earlier file whole.
   */
  public static void save(World world, Path file, SnapshotOptions options) throws IOException {
    Store store = Bridge.storeOf(world);
    store.guard.checkOwner();
    store.shared.detectMutations();
    AtomicFile.write(file, channel -> write(store, new BlockWriter(channel), options));
  }

  /** Loads a world with the default options. */
  public static World load(Path file) throws IOException {
    return load(file, SnapshotOptions.defaults());
  }

  /**
   * Loads a world, which belongs to the calling thread. Ids, chunks, their order, holes, shared
   * values and spilled buffers are as they were saved.
   *
   * @throws SnapshotException if the file is damaged or too new, a class in the options has
   *     changed, or the world would pass its memory budget
   */
  public static World load(Path file, SnapshotOptions options) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      BlockReader in = new BlockReader(file, channel);
      World world = WorldSection.read(in, options);
      boolean loaded = false;
      try {
        read(Bridge.storeOf(world), in, options);
        loaded = true;
        return world;
      } finally {
        if (!loaded) {
          world.close();
        }
      }
    } catch (IllegalArgumentException | MemoryBudgetException refused) {
      throw new SnapshotException(file, String.valueOf(refused.getMessage()));
    }
  }

  /** Whether a file starts as a snapshot does. */
  public static boolean isSnapshot(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(Blocks.MAGIC.length), Blocks.MAGIC);
    }
  }

  private static void write(Store store, BlockWriter out, SnapshotOptions options)
      throws IOException {
    WorldSection.write(out, store);
    TypeTable types = TypeTable.write(out, store);
    ObjectTable objects = ObjectTable.write(out, store, options);
    SharedSection.write(out, store, types, objects);
    new ChunkSection(store, types, objects).write(out);
    OutsideSection.write(out, store, types);
    ActivitySection.write(out, store);
    out.finish();
  }

  private static void read(Store store, BlockReader in, SnapshotOptions options)
      throws IOException {
    TypeTable types = TypeTable.read(in, store);
    options.types.forEach(store.types::of);
    ObjectTable objects = ObjectTable.read(in, store, options);
    try {
      SharedSection.read(in, store, types, objects);
      new ChunkSection(store, types, objects).read(in);
    } finally {
      objects.closeUnclaimedCompanions();
    }
    OutsideSection.read(in, store, types);
    ActivitySection.read(in, store);
    in.finish();
    store.counters.discard();
    store.managed.notifyCompanions();
  }
}
