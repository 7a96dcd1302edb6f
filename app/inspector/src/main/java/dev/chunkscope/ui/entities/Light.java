package dev.chunkscope.ui.entities;

import dev.chunkscope.text.Units;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Place;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Which dots stand out. The others are dimmed. */
sealed interface Light {
  /** What is lit, for the user. */
  String label();

  /** A row of the legend. It stays lit under other colours. */
  record OfGroup(String label, Colouring colouring, String key) implements Light {}

  record OfArchetypes(String label, Set<String> ids) implements Light {}

  record OfValue(String label, int id) implements Light {}

  /**
   * One chunk.
   *
   * @param number the chunk's own number, once a picture has told it. Its index may change
   */
  record OfChunk(String label, String archetypeId, int index, OptionalInt number) implements Light {
    boolean is(Dots.Chunk chunk) {
      return chunk.archetypeId().equals(archetypeId)
          && (number.isPresent() ? number.getAsInt() == chunk.number() : index == chunk.index());
    }

    OfChunk heldTo(Dots dots) {
      OptionalInt found =
          dots.chunks().stream().filter(this::is).mapToInt(Dots.Chunk::number).findFirst();
      return found.isEmpty() ? this : new OfChunk(label, archetypeId, index, found);
    }
  }

  /** The light that a link asks for, if it asks for one. */
  static Optional<Light> of(Place place, AnalysedCensus analysed) {
    return switch (place) {
      case Place.Entities(String label, Set<String> ids) ->
          Optional.of(new OfArchetypes(label, ids));
      case Place.EntitiesWith(int id) ->
          analysed.census().sharedValues().stream()
              .filter(value -> value.id() == id)
              .findFirst()
              .map(value -> new OfValue(analysed.nameOf(value), id));
      case Place.EntitiesIn(String id, int chunk) ->
          Optional.of(
              new OfChunk(
                  "Chunk " + Units.count(chunk) + " of " + analysed.nameOfArchetype(id),
                  id,
                  chunk,
                  OptionalInt.empty()));
      default -> Optional.empty();
    };
  }
}
