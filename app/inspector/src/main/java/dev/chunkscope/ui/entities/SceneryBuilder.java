package dev.chunkscope.ui.entities;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.tooling.Dots;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes one world's {@link Scenery}. There are many pictures to a census, so it keeps what it has
 * worked out from the last one. For one background thread at a time.
 */
final class SceneryBuilder {
  private final Map<String, Integer> hues = new HashMap<>();
  private final Map<Colouring, Palette> palettes = new HashMap<>();
  private @Nullable AnalysedCensus current;
  private Predicate<String> passesFilter = _ -> true;

  Scenery build(
      Dots dots, Axes axes, AnalysedCensus analysed, Colouring colouring, Optional<Light> light) {
    if (!analysed.equals(current)) {
      current = analysed;
      palettes.clear();
      passesFilter =
          analysed.filter().text().isEmpty()
              ? _ -> true
              : analysed.matching().stream().map(ArchetypeInfo::id).collect(Collectors.toSet())
                  ::contains;
    }
    Scenery.Lighting lighting = light.map(it -> lightingOf(it, analysed)).orElse((_, _) -> true);
    return new Scenery(
        dots,
        axes,
        paletteOf(analysed, colouring),
        (chunk, spilled) ->
            passesFilter.test(chunk.archetypeId()) && lighting.lights(chunk, spilled));
  }

  private Scenery.Lighting lightingOf(Light light, AnalysedCensus analysed) {
    return switch (light) {
      case Light.OfGroup group -> {
        Palette palette = paletteOf(analysed, group.colouring());
        yield (chunk, spilled) -> palette.groupOf(chunk, spilled).key().equals(group.key());
      }
      case Light.OfArchetypes some -> (chunk, _) -> some.ids().contains(chunk.archetypeId());
      case Light.OfValue value -> (chunk, _) -> chunk.sharedValues().contains(value.id());
      case Light.OfChunk one -> (chunk, _) -> one.is(chunk);
    };
  }

  private Palette paletteOf(AnalysedCensus analysed, Colouring colouring) {
    return palettes.computeIfAbsent(colouring, _ -> new Palette(analysed, colouring, hues));
  }
}
