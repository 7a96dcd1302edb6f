package dev.chunkscope.source.unity.scene;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.census.build.ContentsCounter;
import dev.chunkscope.census.build.ValueFacts;
import dev.chunkscope.source.unity.file.EntitiesFile;
import dev.chunkscope.source.unity.file.StoredChunk;
import java.util.List;

/**
 * Compares the contents of a file's large components and buffers, where their columns are known.
 */
final class SceneContents {
  private SceneContents() {}

  /** Unity writes only the blobs that an entity refers to, so a file has no unreferenced ones. */
  static ValueFacts of(EntitiesFile file, SceneLayouts layouts) {
    ContentsCounter counter = new ContentsCounter();
    for (int archetype = 0; archetype < file.archetypes().size(); archetype++) {
      Columns columns = layouts.of(archetype);
      int known = columns.shape().layout().isPresent() ? columns.figures().size() : 0;
      for (int column = 0; column < known; column++) {
        if (ContentsCounter.counts(columns.figures().get(column))) {
          for (StoredChunk chunk : file.archetypes().get(archetype).chunks()) {
            count(counter, columns, column, chunk);
          }
        }
      }
    }
    return new ValueFacts(counter.contents(), List.of());
  }

  private static void count(
      ContentsCounter counter, Columns columns, int column, StoredChunk chunk) {
    TypeInfo type = columns.figures().get(column);
    columns.valuesIn(chunk, column).forEach(value -> counter.add(type, value, 0, value.byteSize()));
  }
}
