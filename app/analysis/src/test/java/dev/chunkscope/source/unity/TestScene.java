package dev.chunkscope.source.unity;

import dev.chunkscope.source.unity.dotnet.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a {@code .entities} file as Unity lays one out. Each call applies to the archetype or
 * chunk that was started last. Data is filled with ones, and buffers start empty.
 */
final class TestScene {
  private final int format;
  private final List<Long> hashes = new ArrayList<>(List.of(0x6f02124d960c5b29L));
  private final List<Archetype> archetypes = new ArrayList<>();
  private final List<Chunk> chunks = new ArrayList<>();
  private final Bytes slots = new Bytes();
  private final Bytes unmanaged = new Bytes();
  private final Bytes structs = new Bytes();
  private final Bytes managed = new Bytes();
  private final Bytes names = new Bytes();
  private final Bytes nameIndex = new Bytes();
  private final Bytes blobs = new Bytes().i32(0, 0, 48).zeros(20 + 48);
  private int blobCount = 1;
  private boolean storesCapacity;
  private int entities;

  private static final class Archetype {
    List<TestType> columns = List.of();
    List<TestType> listed = List.of();
    int capacity;
    int entities;

    /** Where the column after the first {@code count} starts. */
    int offset(int count) {
      return 64
          + IntStream.concat(
                  IntStream.of(8), columns.stream().limit(count).mapToInt(TestType::bytes))
              .map(size -> (size * capacity + 63) / 64 * 64)
              .sum();
    }
  }

  private record Chunk(ByteBuffer bytes, List<Bytes> heap) {}

  TestScene(int format) {
    this.format = format;
    storesCapacity = format <= 76;
  }

  /** As the one package that wrote format 76 without them. */
  TestScene withoutCapacities() {
    storesCapacity = false;
    return this;
  }

  /** Adds a shared struct, and returns its slot. All must come before the managed values. */
  int value(TestType type, Bytes struct) {
    if (format < 76) {
      return managedValue(type);
    }
    unmanaged.i64(type.hash()).i32(struct.size(), 0);
    structs.add(struct);
    return unmanaged.size() / 16;
  }

  int managedValue(TestType type) {
    managed.i64(type.hash()).i32(-1, 0);
    return (unmanaged.size() + managed.size()) / 16;
  }

  TestScene naming(TestType type, String name) {
    nameIndex.i64(type.hash()).i32(names.size());
    names.i32(name.length()).text(name);
    return this;
  }

  TestScene archetype(TestType... columns) {
    Archetype archetype = new Archetype();
    archetype.columns = List.of(columns);
    archetype.listed = archetype.columns;
    archetype.capacity = format < 75 ? 2040 : 128;
    while (archetype.offset(columns.length) > 16_384) {
      archetype.capacity--;
    }
    archetypes.add(archetype);
    Stream.of(columns)
        .map(TestType::hash)
        .filter(hash -> !hashes.contains(hash))
        .forEach(hashes::add);
    return this;
  }

  TestScene listedAs(TestType... types) {
    archetypes.getLast().listed = List.of(types);
    return this;
  }

  TestScene chunk(int count, int... sharedSlots) {
    Archetype archetype = archetypes.getLast();
    ByteBuffer bytes = ByteBuffer.allocate(16_384).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(0, archetypes.size() - 1).putInt(format < 78 ? 16 : 4, count);
    bytes.putInt(20, storesCapacity ? archetype.capacity : 0);
    for (int slot = 0; slot < count; slot++) {
      bytes
          .putInt(64 + 8 * slot, firstIndex() + entities++)
          .putInt(68 + 8 * slot, 1 - firstIndex());
      for (TestType type : archetype.columns) {
        int at = offsetOf(type, slot);
        if (type.elementBytes() == 0) {
          Arrays.fill(bytes.array(), at, at + type.bytes(), (byte) 1);
        } else {
          bytes.putInt(at + 12, type.inline());
        }
      }
    }
    archetype.entities += count;
    slots.i32(sharedSlots);
    chunks.add(new Chunk(bytes, new ArrayList<>()));
    return this;
  }

  /** Lowers the capacity that an inline buffer's header states. */
  TestScene inlineBuffer(TestType type, int slot, int length, int capacity) {
    return field(type, slot, 8, length).field(type, slot, 12, capacity);
  }

  /** It is spilled if the capacity is not the inline one. */
  TestScene buffer(TestType type, int slot, int length, int capacity) {
    return buffer(type, slot, length, capacity, new Bytes());
  }

  /** Fills the first entity's buffer with these entities, counted through the file from 0. */
  TestScene links(TestType type, int... members) {
    Bytes elements = new Bytes();
    IntStream.of(members).forEach(member -> elements.i32(firstIndex() + member, 1 - firstIndex()));
    return buffer(
        type, 0, members.length, members.length > type.inline() ? 8 : type.inline(), elements);
  }

  private TestScene buffer(TestType type, int slot, int length, int capacity, Bytes elements) {
    int at = offsetOf(type, slot);
    Chunk chunk = chunks.getLast();
    chunk.bytes.putInt(at + 8, length).putInt(at + 12, capacity);
    elements.padTo(capacity * type.elementBytes());
    if (capacity == type.inline()) {
      chunk.bytes.put(at + 16, elements.toArray());
    } else {
      chunk.heap.add(new Bytes().i32(at - 64, elements.size()).add(elements));
    }
    return this;
  }

  /** Writes a number into an entity's value, such as the place of a blob. */
  TestScene field(TestType type, int slot, int offset, int value) {
    chunks.getLast().bytes.putInt(offsetOf(type, slot) + offset, value);
    return this;
  }

  /** Adds a blob, and returns what a reference to it holds. */
  int blob(int bytes) {
    blobs.i32(0, 0, bytes).zeros(20 + bytes);
    blobCount++;
    return 16 + blobs.size() - bytes;
  }

  private int offsetOf(TestType type, int slot) {
    Archetype archetype = archetypes.getLast();
    return archetype.offset(archetype.columns.indexOf(type)) + slot * type.bytes();
  }

  private int firstIndex() {
    return format < 76 ? 1 : 0;
  }

  /** The file. Its first blob is always there, and takes 48 B. */
  Bytes bytes() {
    Bytes list = new Bytes().i32(hashes.size());
    hashes.forEach(list::i64);
    list.i32(archetypes.size());
    for (Archetype archetype : archetypes) {
      list.i32(archetype.entities, archetype.listed.size());
      archetype.listed.forEach(
          type -> list.i32(hashes.indexOf(type.hash()) | (type.chunkComponent() ? 1 << 29 : 0)));
    }
    Bytes data = new Bytes();
    Bytes heap = new Bytes().i32(chunks.size());
    for (Chunk chunk : chunks) {
      byte[] copy = new byte[chunk.bytes.capacity()];
      chunk.bytes.get(0, copy);
      data.add(copy);
      heap.i32(chunk.heap.size());
      chunk.heap.forEach(heap::add);
    }
    Bytes shared = new Bytes().i32(slots.size() / 4).add(slots);
    if (format >= 76) {
      shared.i32(unmanaged.size() / 16).add(unmanaged).i32(structs.size()).add(structs);
    }
    shared.i32(managed.size() / 16).add(managed).i32(3, 0).zeros(3);
    Map<String, Bytes> payloads = new LinkedHashMap<>();
    payloads.put("f5364e1ccb62466a9883f6f9554d4f0c", list);
    payloads.put(
        "9a26954ff1ed4cc5a64e8aad4f64773a",
        new Bytes().i32(16 + blobs.size(), blobCount, 0, 0).add(blobs));
    payloads.put("d565355c5cf34c0dbbd4a06adda948b1", shared);
    payloads.put("2ea7ce3325f04d7a84ceab46790c628a", data);
    payloads.put("e33124bfac2649d792de36e4611ddd70", heap);
    if (names.size() > 0) {
      payloads.put("4847374145504072849aac7b1921e7fd", names);
      payloads.put("828510fad38f4ea78cd908d4d780388b", nameIndex);
    }
    return container(payloads);
  }

  private Bytes container(Map<String, Bytes> payloads) {
    Bytes body = new Bytes();
    Bytes nodes =
        new Bytes()
            .i64(0)
            .add(id("e9fdfdeb4775443abb236d4858232894"))
            .i32(72)
            .padTo(56)
            .i64(-1)
            .i64(0);
    payloads.forEach(
        (id, payload) -> {
          nodes.add(
              new Bytes()
                  .i64(0)
                  .add(id(id))
                  .i32(80)
                  .padTo(56)
                  .i64(152L + body.size())
                  .i64(payload.size())
                  .padTo(80));
          body.add(payload);
        });
    return new Bytes()
        .text("DOTSBIN!")
        .i32(format, 152)
        .add(id("7f090f7311df4ba5ba3094aa33d0faa7"))
        .padTo(104)
        .i64(152L + body.size())
        .i32(nodes.size())
        .padTo(152)
        .add(body)
        .add(nodes);
  }

  private static Bytes id(String text) {
    Bytes id = new Bytes();
    for (int i = 0; i < 32; i += 2) {
      id.u8(
          HexFormat.fromHexDigit(text.charAt(i)) | HexFormat.fromHexDigit(text.charAt(i + 1)) << 4);
    }
    return id;
  }

  /** An {@code .entityheader} for a scene of this name. */
  static Bytes header(String name) {
    Bytes text = new Bytes().text(name).u8(0);
    return new Bytes().i32(3).padTo(44).i32(56, text.size()).padTo(100).add(text);
  }

  /** The header of a scene with a GUID, whose sections have these files. */
  static Bytes header(String name, long guid, Bytes... sections) {
    Bytes text = new Bytes().text(name).u8(0);
    Bytes header =
        new Bytes()
            .i32(3)
            .padTo(36)
            .i32(48, sections.length, 40 + 72 * sections.length, text.size())
            .padTo(84);
    for (int section = 0; section < sections.length; section++) {
      header.add(new Bytes().i64(guid).i64(0).i32(section, sections[section].size()).padTo(72));
    }
    return header.add(text).add(Arrays.copyOf(sections[0].toArray(), 152));
  }
}
