package dev.chunkscope.source.unity.file;

import dev.chunkscope.input.InputException;
import dev.chunkscope.input.InputFile;
import dev.chunkscope.input.Progress;
import dev.chunkscope.source.unity.file.Container.Payload;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one {@code .entities} file holds. It points into the bytes that it was read from.
 *
 * @param archetypes those with entities, in file order
 * @param typeNames by hash; only a world that a running game saved has them
 * @param baked whether it is a scene before play, and not such a save
 */
public record EntitiesFile(
    Path path,
    Format format,
    List<StoredArchetype> archetypes,
    SharedTable shared,
    List<Blob> blobs,
    Map<Long, String> typeNames,
    boolean baked) {

  private static final int BLOB_HEADER_BYTES = 32;

  /** What a release player writes for every type. */
  private static final String NO_NAME = "null";

  /** Whether a file starts as these do. */
  public static boolean hasMagic(InputFile file) {
    return file.startsWith(Container.MAGIC);
  }

  /** Whether these are the first bytes of a world, in any format. */
  public static boolean isWorld(Path path, byte[] start) {
    Section header = new Section(path, "file", MemorySegment.ofArray(start));
    return start.length >= Container.HEADER_BYTES
        && Container.hasMagic(header)
        && Container.holdsAWorld(header);
  }

  /**
   * The format of a file, from its first bytes.
   *
   * @throws InputException if it is no world, or of an unknown format
   */
  public static Format formatOf(InputFile file) {
    return Container.formatOf(
        file.path(), MemorySegment.ofArray(file.start(Container.HEADER_BYTES)));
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
            .orElse(List.of()),
        namesIn(container),
        container.find(Payload.NAME_INDEX).isEmpty());
  }

  /** The error for a file whose parts contradict each other. */
  public static InputException damaged(Path file, String cause) {
    return new InputException(file + ": cut short or damaged: " + cause + ".");
  }

  private static List<Blob> blobsIn(Section list) {
    int count = list.skip(4).count(BLOB_HEADER_BYTES);
    list.skip(8);
    List<Blob> blobs = new ArrayList<>();
    while (blobs.size() < count) {
      int length = LittleEndian.i32(list.take(BLOB_HEADER_BYTES), 8);
      blobs.add(new Blob((int) list.position(), length));
      list.skip(length);
    }
    list.expectEnd();
    return blobs;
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
        if (!name.equals(NO_NAME)) {
          names.put(hash, name);
        }
      }
    }
    return names;
  }
}
