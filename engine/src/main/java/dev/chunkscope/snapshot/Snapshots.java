package dev.chunkscope.snapshot;

import dev.chunkscope.component.MemoryBudgetException;
import dev.chunkscope.file.AtomicFile;
import dev.chunkscope.internal.migration.SavedTypes;
import dev.chunkscope.internal.store.Bridge;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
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
   *
   * @throws SnapshotException if the file could not be loaded again, or an object lacks a codec
   *     that the options require. The earlier file stays then too
   */
  public static void save(World world, Path file, SnapshotOptions options) throws IOException {
    Store store = Bridge.storeOf(world);
    store.guard.beginIteration(); // A codec must not change what is being written.
    try {
      store.shared.detectMutations();
      WorldCheck.run(
          store,
          why -> new SnapshotException(file, "not saved, as it would not load: " + why + "."));
      AtomicFile.write(file, channel -> write(store, new BlockWriter(channel), options, file));
    } finally {
      store.guard.endIteration();
    }
  }

  /** Loads a world with the default options. */
  public static World load(Path file) throws IOException {
    return load(file, SnapshotOptions.defaults());
  }

  /**
   * Loads a world, which belongs to the calling thread. Ids, chunks, their order, holes, shared
   * values and spilled buffers are as they were saved. Only the archetypes of a class that has
   * changed are repacked.
   *
   * @throws SnapshotException if the file is damaged or too new, a class in the options has changed
   *     so that data would be lost, or the world would pass its memory budget
   */
  public static World load(Path file, SnapshotOptions options) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return load(new BlockReader(file, channel, channel.size()), file, options);
    }
  }

  /**
   * Loads a world from a stream, such as a resource in the game's jar. The stream is left open.
   *
   * @param name what errors call it
   * @param bytes the length of the snapshot, against which every count in it is held
   * @throws SnapshotException as {@link #load(Path, SnapshotOptions)} does
   */
  public static World load(Path name, InputStream stream, long bytes, SnapshotOptions options)
      throws IOException {
    return load(new BlockReader(name, Channels.newChannel(stream), bytes), name, options);
  }

  private static World load(BlockReader in, Path file, SnapshotOptions options) throws IOException {
    try {
      World world = WorldSection.read(in, options);
      boolean loaded = false;
      try {
        refuseIfNewer(Bridge.storeOf(world).gameVersion, options, file);
        read(Bridge.storeOf(world), in, options);
        loaded = true;
        return world;
      } finally {
        if (!loaded) {
          world.close();
        }
      }
    } catch (IllegalArgumentException | MemoryBudgetException refused) {
      throw new SnapshotException(file, refused);
    }
  }

  /**
   * The game's own version that a snapshot was {@linkplain SnapshotOptions#withVersion saved with},
   * or 0. It reads only the start of the file.
   */
  public static int versionOf(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file);
        World empty =
            WorldSection.read(
                new BlockReader(file, channel, channel.size()), SnapshotOptions.defaults())) {
      return Bridge.storeOf(empty).gameVersion;
    }
  }

  /** Whether a file starts as a snapshot does. */
  public static boolean isSnapshot(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(Blocks.MAGIC.length), Blocks.MAGIC);
    }
  }

  private static void refuseIfNewer(int saved, SnapshotOptions options, Path file)
      throws SnapshotException {
    int known = options.version.orElse(saved);
    if (saved > known) {
      throw new SnapshotException(
          file,
          "it was saved by version %s of the game, and this is version %s. Load it with the newer one."
              .formatted(saved, known));
    }
  }

  private static void write(Store store, BlockWriter out, SnapshotOptions options, Path file)
      throws IOException {
    WorldSection.write(out, store, options);
    ClockSection.write(out, store.counters);
    TypeTable types = TypeTable.write(out, store);
    ObjectTable objects = ObjectTable.write(out, store, options);
    if (options.codecs.required() && !objects.savedAsText.isEmpty()) {
      throw new SnapshotException(
          file,
          "not saved, as objects of %s have no codec. Register one for each with withCodec."
              .formatted(objects.savedAsText));
    }
    SharedSection.write(out, store, types, objects);
    new ChunkSection(store, types, objects).write(out);
    OutsideSection.write(out, store, types);
    ActivitySection.write(out, store);
    out.finish();
  }

  private static void read(Store store, BlockReader in, SnapshotOptions options)
      throws IOException {
    ClockSection.read(in, store.counters);
    TypeTable types = TypeTable.read(in, store);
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
    SavedTypes.install(store, options.migrations);
    store.counters.discard();
    store.managed.notifyCompanions();
  }
}
