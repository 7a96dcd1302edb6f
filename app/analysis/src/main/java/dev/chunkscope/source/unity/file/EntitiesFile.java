package dev.chunkscope.source.unity.file;

import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.input.InputException;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.Container.Payload;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one {@code .entities} file holds. It points into the bytes that it was read from.
 *
 * @param archetypes those with entities, in file order
 * @param typeNames by hash; only a world that a running game saved has them
 */
public record EntitiesFile(
    Path path,
    Format format,
    List<StoredArchetype> archetypes,
    SharedTable shared,
    OutsideMemory blobs,
    Map<Long, String> typeNames) {

  private static final int BLOB_HEADER_BYTES = 32;

  /** Whether a file starts as these do. */
  public static boolean hasMagic(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes((int) Container.MAGIC.byteSize());
      return MemorySegment.ofArray(start).mismatch(Container.MAGIC) < 0;
    }
  }

  /**
   * Reads a file's bytes.
   *
   * @throws InputException if they are damaged, or of an unknown format
   */
  public static EntitiesFile read(Path path, MemorySegment bytes, Progress progress) {
    Container container = new Container(path, bytes);
    return new EntitiesFile(
        path,
        container.format(),
        new ArchetypeReader(container, progress).read(),
        SharedTable.read(container.get(Payload.SHARED_VALUES), container.format()),
        container
            .find(Payload.BLOBS)
            .filter(blobs -> blobs.remaining() > 0)
            .map(EntitiesFile::blobsIn)
            .orElse(OutsideMemoryData.NONE),
        namesIn(container));
  }

  /** The error for a file whose parts contradict each other. */
  public static InputException damaged(Path file, String cause) {
    return new InputException(file + ": cut short or damaged: " + cause + ".");
  }

  private static OutsideMemory blobsIn(Section list) {
    int count = list.skip(4).count(BLOB_HEADER_BYTES);
    list.skip(8);
    long bytes = 0;
    for (int blob = 0; blob < count; blob++) {
      int length = LittleEndian.i32(list.take(BLOB_HEADER_BYTES), 8);
      list.skip(length);
      bytes += length;
    }
    list.expectEnd();
    return new OutsideMemoryData(count, bytes, 0, 0, 0);
  }

  private static Map<Long, String> namesIn(Container container) {
    Map<Long, String> names = new HashMap<>();
    Optional<Section> index = container.find(Payload.NAME_INDEX);
    if (index.isPresent()) {
      Section strings = container.get(Payload.NAMES);
      Map<Long, String> byOffset = new HashMap<>();
      while (strings.remaining() > 0) {
        byOffset.put(strings.position(), strings.text(strings.count(1)));
      }
      while (index.get().remaining() > 0) {
        long hash = index.get().i64();
        String name = byOffset.get((long) index.get().i32());
        if (name == null) {
          throw strings.damaged("the name index points to no name");
        }
        names.put(hash, name);
      }
    }
    return names;
  }
}
