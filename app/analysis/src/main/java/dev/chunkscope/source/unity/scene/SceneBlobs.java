package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.OutsideMemoryData;
import dev.chunkscope.census.build.OutsideMemoryData.BlobUse;
import dev.chunkscope.source.unity.file.Blob;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.LittleEndian;
import dev.chunkscope.source.unity.file.SharedTable;
import dev.chunkscope.source.unity.file.StoredArchetype;
import dev.chunkscope.source.unity.file.StoredChunk;
import dev.chunkscope.source.unity.types.UnityType;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds which types refer to each of a file's blobs. That takes their assemblies, and the file does
 * not tell it for references inside managed objects.
 */
final class SceneBlobs {
  private final SceneTypes types;
  private final Map<Integer, Set<String>> referrers = new HashMap<>();

  private SceneBlobs(List<Blob> blobs, SceneTypes types) {
    this.types = types;
    blobs.forEach(blob -> referrers.put(blob.position(), new TreeSet<>()));
  }

  static OutsideMemory of(EntitiesFile file, SceneTypes types, SceneLayouts layouts) {
    SceneBlobs blobs = new SceneBlobs(file.blobs(), types);
    for (int archetype = 0; archetype < file.archetypes().size(); archetype++) {
      blobs.scan(file.archetypes().get(archetype), layouts.of(archetype));
    }
    file.shared().values().forEach(blobs::scan);
    return new OutsideMemoryData(
        file.blobs().size(), bytesOf(file.blobs()), 0, 0, 0, blobs.usesOf(file.blobs()));
  }

  private void scan(StoredArchetype archetype, Columns columns) {
    int known = columns.shape().layout().isPresent() ? columns.figures().size() : 0;
    for (int column = 0; column < known; column++) {
      TypeInfo type = columns.figures().get(column);
      List<Integer> offsets = blobOffsetsOf(columns.types().get(column).hash());
      if (!offsets.isEmpty() && type.bytesPerEntity().orElseThrow() > 0) {
        for (StoredChunk chunk : archetype.chunks()) {
          for (MemorySegment value : columns.valuesIn(chunk, column)) {
            scan(value, type, offsets);
          }
        }
      }
    }
  }

  private void scan(SharedTable.Value value) {
    types
        .definitionOf(value.type())
        .ifPresent(
            type ->
                value.bytes().ifPresent(bytes -> scan(bytes, type.figures(), type.blobOffsets())));
  }

  /** The bytes hold any number of the type's structs. */
  private void scan(MemorySegment structs, TypeInfo type, List<Integer> offsets) {
    int size = type.size().orElse(0);
    for (long at = 0; size > 0 && at + size <= structs.byteSize(); at += size) {
      for (int offset : offsets) {
        Set<String> known =
            offset + Integer.BYTES > size
                ? null
                : referrers.get(LittleEndian.i32(structs, at + offset));
        if (known != null) {
          known.add(type.name());
        }
      }
    }
  }

  private List<Integer> blobOffsetsOf(long hash) {
    return types.definitionOf(hash).map(UnityType::blobOffsets).orElse(List.of());
  }

  private List<BlobUse> usesOf(List<Blob> blobs) {
    Map<List<String>, List<Blob>> byReferrers = new LinkedHashMap<>();
    for (Blob blob : blobs) {
      List<String> names = List.copyOf(referrers.getOrDefault(blob.position(), Set.of()));
      byReferrers.computeIfAbsent(names, _ -> new ArrayList<>()).add(blob);
    }
    byReferrers.remove(List.of());
    return byReferrers.entrySet().stream()
        .map(use -> new BlobUse(use.getKey(), use.getValue().size(), bytesOf(use.getValue())))
        .sorted(Comparator.comparingLong(BlobUse::bytes).reversed())
        .toList();
  }

  private static long bytesOf(List<Blob> blobs) {
    return blobs.stream().mapToLong(Blob::bytes).sum();
  }
}
