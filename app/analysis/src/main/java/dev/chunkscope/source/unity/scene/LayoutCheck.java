package dev.chunkscope.source.unity.scene;

import dev.chunkscope.layout.ChunkLayout;
import dev.chunkscope.layout.ChunkRules;
import dev.chunkscope.source.unity.file.StoredArchetype;
import dev.chunkscope.source.unity.file.StoredChunk;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Holds a layout against the bytes of the chunks. Unity zeroes whatever holds nothing, and a
 * buffer's header states its capacity, so a wrong size seldom goes unnoticed. It can: zeros look
 * like padding.
 */
final class LayoutCheck {
  private LayoutCheck() {}

  /**
   * How the chunks contradict these columns, whose sizes must all be known; empty if they do not.
   */
  static Optional<String> problem(StoredArchetype archetype, Columns columns) {
    ChunkLayout layout = columns.shape().layout().orElseThrow();
    int stored = archetype.capacity().orElse(layout.capacity());
    if (stored != layout.capacity()) {
      return Optional.of(
          "the sizes give a capacity of %s where Unity stored %s"
              .formatted(layout.capacity(), stored));
    }
    List<Integer> buffers = columns.buffers();
    for (StoredChunk chunk : archetype.chunks()) {
      if (chunk.entities() > layout.capacity()) {
        return Optional.of(
            "the sizes give a capacity of %s where a chunk holds %s"
                .formatted(layout.capacity(), chunk.entities()));
      }
      if (!isBlankWhereUnused(chunk, layout)) {
        return Optional.of("a chunk has data where the sizes leave a gap");
      }
      Optional<String> problem = problemWithBuffers(chunk, columns, buffers);
      if (problem.isPresent()) {
        return problem;
      }
    }
    return buffers.stream()
        .filter(column -> !confirmsInlineCapacity(archetype, columns, column))
        .findFirst()
        .map(column -> noBuffer(columns, column));
  }

  /**
   * A header that states less than the inline capacity is sound, but assemblies with too large a
   * capacity would show the same. So one header must state all of it, or else lie past the first
   * slot, where only the right capacity finds it.
   */
  private static boolean confirmsInlineCapacity(
      StoredArchetype archetype, Columns columns, int column) {
    int inline = columns.figures().get(column).inlineCapacity().orElseThrow();
    for (StoredChunk chunk : archetype.chunks()) {
      Map<Integer, MemorySegment> heap = chunk.heapBuffers();
      for (int slot = 0; slot < chunk.entities(); slot++) {
        StoredBuffer buffer = columns.bufferAt(chunk, heap, column, slot).orElseThrow();
        if (buffer.spilled()
            || buffer.capacity() == inline
            || (slot > 0 && buffer.capacity() > 0)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String noBuffer(Columns columns, int column) {
    return "a chunk has no buffer of "
        + columns.figures().get(column).name()
        + " where the sizes put one";
  }

  private static boolean isBlankWhereUnused(StoredChunk chunk, ChunkLayout layout) {
    ChunkRules rules = ChunkRules.STANDARD;
    int end = rules.headerBytes() + chunk.entities() * rules.entityIdBytes();
    for (int column = 0; column < layout.columns(); column++) {
      if (!chunk.isBlank(end, layout.offset(column))) {
        return false;
      }
      end = layout.offset(column) + chunk.entities() * layout.size(column);
    }
    return chunk.isBlank(end, rules.chunkBytes());
  }

  private static Optional<String> problemWithBuffers(
      StoredChunk chunk, Columns columns, List<Integer> buffers) {
    Map<Integer, MemorySegment> heap = chunk.heapBuffers();
    int spills = 0;
    for (int column : buffers) {
      for (int slot = 0; slot < chunk.entities(); slot++) {
        Optional<StoredBuffer> buffer = columns.bufferAt(chunk, heap, column, slot);
        if (buffer.isEmpty()) {
          return Optional.of(noBuffer(columns, column));
        }
        spills += buffer.get().spilled() ? 1 : 0;
      }
    }
    return spills == chunk.spills()
        ? Optional.empty()
        : Optional.of("a chunk has a spilled buffer where the sizes put none");
  }
}
