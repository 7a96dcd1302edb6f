package dev.chunkscope.source.unity.file;

import dev.chunkscope.input.InputException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * The outer layer of the file: a header, payloads, and a table of nodes that says which is which.
 */
final class Container {
  static final String MAGIC = "DOTSBIN!";
  static final int HEADER_BYTES = 152;
  private static final String WORLD_FILE = "7f090f7311df4ba5ba3094aa33d0faa7";
  private static final int MIN_NODE_BYTES = 72;

  /** The payloads that a census needs. */
  enum Payload {
    ARCHETYPES("archetype list", "f5364e1ccb62466a9883f6f9554d4f0c"),
    CHUNKS("chunk data", "2ea7ce3325f04d7a84ceab46790c628a"),
    SHARED_VALUES("shared value table", "d565355c5cf34c0dbbd4a06adda948b1"),
    HEAP_BUFFERS("heap buffer list", "e33124bfac2649d792de36e4611ddd70"),
    BLOBS("blob list", "9a26954ff1ed4cc5a64e8aad4f64773a"),
    NAMES("name list", "4847374145504072849aac7b1921e7fd"),
    NAME_INDEX("name index", "828510fad38f4ea78cd908d4d780388b");

    private final String label;
    private final String id;

    Payload(String label, String id) {
      this.label = label;
      this.id = id;
    }
  }

  private final Section file;
  private final Format format;
  private final Map<Payload, Section> payloads = new EnumMap<>(Payload.class);

  Container(Path path, MemorySegment bytes) {
    file = new Section(path, "file", bytes);
    format = formatOf(path, bytes);
    Section header = file.at(104);
    readNodes(file.part("node table", header.i64(), header.i32()));
  }

  /** The format of a file that starts in this way. Any that is not a known world's is refused. */
  static Format formatOf(Path path, MemorySegment start) {
    Section header = new Section(path, "file", start);
    if (!hasMagic(header)) {
      throw new InputException(
          path
              + ": not a Unity world file, for it does not start with \"DOTSBIN!\". Scenes that Unity compressed, and those of Entities 0.17 and older, cannot be read.");
    }
    Format format = new Format(header.at(MAGIC.length()).i32());
    if (!Format.KNOWN.contains(format.number())) {
      throw new InputException(
          "%s: Unity format %s is not known. Chunkscope reads formats 73 and 75 to 79 (Entities 0.50 to 6.7). A capture of the running world needs no file format: see docs/captures.md."
              .formatted(path, format.number()));
    }
    if (!holdsAWorld(header)) {
      throw new InputException(path + ": a Unity Entities file, but not one that holds a world.");
    }
    return format;
  }

  static boolean hasMagic(Section start) {
    return start.remaining() >= MAGIC.length() && start.at(0).text(MAGIC.length()).equals(MAGIC);
  }

  static boolean holdsAWorld(Section start) {
    return start.at(16).id().equals(WORLD_FILE);
  }

  private void readNodes(Section table) {
    while (table.remaining() > 0) {
      Section node = table.part("node", table.position(), table.remaining());
      String id = node.skip(8).id();
      int length = node.i32();
      if (length < MIN_NODE_BYTES) {
        throw table.damaged("the node table has a record of " + length + " B");
      }
      table.skip(length);
      Section place = node.at(56);
      long offset = place.i64();
      for (Payload payload : Payload.values()) {
        if (payload.id.equals(id) && offset != -1) {
          payloads.put(payload, file.part(payload.label, offset, place.i64()));
        } else if (payload.id.equals(id)) {
          payloads.put(payload, file.part(payload.label, 0, 0));
        }
      }
    }
  }

  Format format() {
    return format;
  }

  Optional<Section> find(Payload payload) {
    return Optional.ofNullable(payloads.get(payload));
  }

  Section get(Payload payload) {
    return find(payload).orElseThrow(() -> file.damaged("it has no " + payload.label));
  }
}
