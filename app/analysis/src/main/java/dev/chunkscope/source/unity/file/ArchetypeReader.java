package dev.chunkscope.source.unity.file;

import dev.chunkscope.input.Progress;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.source.unity.file.Container.Payload;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Reads the archetypes, the chunks and the heap buffers, which the file keeps apart, as one. */
final class ArchetypeReader {
  private static final int CHUNK_COMPONENT = 1 << 29;
  private static final int STORED_CAPACITY = 20;
  private static final int BUFFER_HEADER_BYTES = 16;

  private final Format format;
  private final ChunkRules rules;
  private final Section list;
  private final Section chunkData;
  private final Section heap;
  private final Progress progress;
  private long entitiesRead;

  ArchetypeReader(Container container, Progress progress) {
    format = container.format();
    rules = format.rules();
    list = container.get(Payload.ARCHETYPES);
    chunkData = container.get(Payload.CHUNKS);
    heap = container.get(Payload.HEAP_BUFFERS);
    this.progress = progress;
  }

  List<StoredArchetype> read() {
    long[] hashes = new long[list.count(8)];
    Arrays.setAll(hashes, _ -> list.i64());
    if ((long) heap.count(4) * rules.chunkBytes() != chunkData.remaining()) {
      throw heap.damaged(
          "the chunk data and the heap buffer list differ in their number of chunks");
    }
    List<StoredArchetype> archetypes = new ArrayList<>();
    Set<List<StoredType>> seen = new HashSet<>();
    int count = list.count(8);
    for (int index = 0; index < count; index++) {
      int entities = list.i32();
      List<StoredType> types = types(hashes, index);
      if (!seen.add(
          types.stream()
              .sorted(
                  Comparator.comparingLong(StoredType::hash)
                      .thenComparing(StoredType::chunkComponent))
              .toList())) {
        throw list.damaged("archetype " + index + " has the same types as an earlier one");
      }
      List<StoredChunk> chunks = chunks(index, entities);
      if (!chunks.isEmpty()) {
        archetypes.add(new StoredArchetype(types, chunks, storedCapacity(index, chunks)));
      }
    }
    List.of(list, chunkData, heap).forEach(Section::expectEnd);
    // Where one chunk has something else in that place, the others' numbers are chance.
    return archetypes.stream().allMatch(archetype -> archetype.capacity().isPresent())
        ? archetypes
        : archetypes.stream()
            .map(each -> new StoredArchetype(each.types(), each.chunks(), OptionalInt.empty()))
            .toList();
  }

  private List<StoredType> types(long[] hashes, int archetype) {
    Set<StoredType> types = new LinkedHashSet<>();
    for (int left = list.count(4); left > 0; left--) {
      int reference = list.i32();
      int index = reference & ~CHUNK_COMPONENT;
      if (index < 0
          || index >= hashes.length
          || !types.add(new StoredType(hashes[index], index != reference))) {
        throw list.damaged(
            "archetype " + archetype + " lists a type twice, or one that the file lacks");
      }
    }
    return List.copyOf(types);
  }

  private List<StoredChunk> chunks(int archetype, int entities) {
    List<StoredChunk> chunks = new ArrayList<>();
    long end = entitiesRead + entities;
    while (entitiesRead < end) {
      chunks.add(chunk(archetype));
    }
    if (entitiesRead != end) {
      throw list.damaged(
          "the chunks of archetype %s do not add up to its %s entities"
              .formatted(archetype, entities));
    }
    return chunks;
  }

  private StoredChunk chunk(int archetype) {
    long number = chunkData.position() / rules.chunkBytes();
    progress.report("Reading chunks", number, number + chunkData.remaining() / rules.chunkBytes());
    MemorySegment bytes = chunkData.take(rules.chunkBytes());
    int entities = LittleEndian.i32(bytes, format.entityCountOffset());
    if (LittleEndian.i32(bytes, 0) != archetype || entities < 1 || entities > maxEntities()) {
      throw list.damaged(
          "the header of chunk %s does not fit archetype %s".formatted(number, archetype));
    }
    for (int slot = 0; slot < entities; slot++) {
      if (LittleEndian.i32(bytes, idOffset(slot))
          != format.firstEntityIndex() + entitiesRead + slot) {
        throw list.damaged("the entities of chunk " + number + " are not numbered in order");
      }
    }
    int spills = heap.count(StoredChunk.HEAP_RECORD_HEADER);
    long start = heap.position();
    for (int spill = 0; spill < spills; spill++) {
      int offset = heap.i32();
      if (offset < 0 || offset > rules.bodyBytes() - BUFFER_HEADER_BYTES) {
        throw heap.damaged("a heap buffer of chunk " + number + " belongs outside that chunk");
      }
      heap.counted();
    }
    MemorySegment records = heap.at(start).take(heap.position() - start);
    entitiesRead += entities;
    return new StoredChunk(bytes, entities, entitiesRead - entities, spills, records);
  }

  private OptionalInt storedCapacity(int archetype, List<StoredChunk> chunks) {
    int capacity = LittleEndian.i32(chunks.getFirst().bytes(), STORED_CAPACITY);
    boolean stored =
        format.mayStoreCapacity()
            && chunks.stream().allMatch(chunk -> hasCapacity(chunk, capacity));
    if (!stored && format.alwaysStoresCapacity()) {
      throw list.damaged(
          "the chunks of archetype " + archetype + " cannot have the capacity that they state");
    }
    return stored ? OptionalInt.of(capacity) : OptionalInt.empty();
  }

  private boolean hasCapacity(StoredChunk chunk, int capacity) {
    return LittleEndian.i32(chunk.bytes(), STORED_CAPACITY) == capacity
        && capacity >= chunk.entities()
        && capacity <= maxEntities()
        && chunk.isBlank(idOffset(chunk.entities()), idOffset(capacity));
  }

  private int maxEntities() {
    return Math.min(rules.maxEntities(), rules.bodyBytes() / rules.entityIdBytes());
  }

  private int idOffset(int slot) {
    return rules.headerBytes() + slot * rules.entityIdBytes();
  }
}
