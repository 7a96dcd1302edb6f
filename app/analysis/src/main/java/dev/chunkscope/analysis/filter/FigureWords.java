package dev.chunkscope.analysis.filter;

import dev.chunkscope.analysis.figure.Figure;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The words by which a query names figures. Users have typed them into scripts, so none may go. */
final class FigureWords {
  private static final Map<String, Figure> OF_BOTH =
      Map.of(
          "total", Figure.TOTAL,
          "entities", Figure.ENTITIES,
          "unusedEntities", Figure.UNUSED_SLOTS,
          "chunks", Figure.CHUNKS,
          "allocated", Figure.ALLOCATED,
          "unused", Figure.UNUSED,
          "spilled", Figure.SPILLED,
          "spilledBytes", Figure.SPILLED_BYTES,
          "heap", Figure.SPILLED_BYTES);

  static final Map<String, Figure> OF_AN_ARCHETYPE =
      with(Figure.CAPACITY, Figure.SEGMENTS, Figure.COMPONENTS);
  static final Map<String, Figure> OF_A_WORLD = with(Figure.ARCHETYPES, Figure.FRAME);

  private FigureWords() {}

  /** The common words, and these figures under their keys. Letter case does not matter. */
  private static Map<String, Figure> with(Figure... more) {
    Map<String, Figure> words = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    words.putAll(OF_BOTH);
    for (Figure figure : more) {
      words.put(figure.key(), figure);
    }
    return Collections.unmodifiableMap(words);
  }
}
