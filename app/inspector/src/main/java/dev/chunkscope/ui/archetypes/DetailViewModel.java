package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.OutsideMemory;
import dev.chunkscope.census.Totals;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Facts;
import dev.chunkscope.ui.controls.Histogram;
import dev.chunkscope.ui.controls.Icon;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * All that the detail pane says about the selected rows. It is made in the background.
 *
 * @param single the archetype, if the rows stand for just one
 * @param inChunk for one archetype, its types that have a column, largest first; for several, the
 *     types that not all of them have
 * @param external the types whose values are kept outside the chunk
 */
record DetailViewModel(
    String title,
    Totals totals,
    Optional<ArchetypeInfo> single,
    List<Verdict> verdicts,
    List<Facts.Fact> facts,
    Optional<ChunkDiagram> diagram,
    List<Component> inChunk,
    List<Component> external,
    List<Component> spills,
    List<Histogram.Bar> fill) {

  /** One line of a list of components. */
  record Component(
      Icon icon, Optional<Ink> ink, String name, String figure, String tip, Optional<Place> link) {}

  private static final int MOST_LISTED = 60;
  private static final int FILL_STEPS = 10;

  static DetailViewModel of(List<Line> lines) {
    Line first = lines.getFirst();
    AnalysedCensus analysed = first.analysed();
    // A world's row and one of its archetypes may both be selected.
    List<ArchetypeInfo> all =
        lines.stream().flatMap(line -> line.members().stream()).distinct().toList();
    if (lines.size() == 1 && first.isArchetype()) {
      return ofOne(analysed, all.getFirst());
    }
    Totals totals = Totals.of(all);
    return new DetailViewModel(
        lines.size() == 1 ? first.name() : Units.count(all.size(), "archetype") + " selected",
        totals,
        Optional.empty(),
        List.of(),
        factsOfMany(totals, lines.size() == 1 && first.depth() == 0, analysed.census()),
        Optional.empty(),
        differences(analysed, all),
        List.of(),
        List.of(),
        fillOf(all));
  }

  private static DetailViewModel ofOne(AnalysedCensus analysed, ArchetypeInfo archetype) {
    Components components = new Components(analysed, archetype);
    return new DetailViewModel(
        analysed.names().nameOf(archetype),
        archetype.totals(),
        Optional.of(archetype),
        analysed.verdictsOn(archetype),
        factsOfOne(archetype),
        ChunkDiagram.of(analysed, archetype),
        components.inChunk(),
        components.external(),
        components.spills(),
        fillOf(List.of(archetype)));
  }

  private static List<Facts.Fact> factsOfOne(ArchetypeInfo archetype) {
    List<Facts.Fact> facts = commonFacts(archetype.totals());
    facts.add(
        2, fact("Capacity", archetype.capacity(), Units::count, Figure.CAPACITY.definition()));
    facts.add(
        8,
        fact(
            "Entity bytes",
            archetype.entityBytes(),
            Units::bytes,
            Figure.ENTITY_BYTES.definition()));
    facts.add(
        10, fact("Segments", archetype.segments(), Units::count, Figure.SEGMENTS.definition()));
    return facts;
  }

  private static List<Facts.Fact> factsOfMany(Totals totals, boolean world, Census census) {
    List<Facts.Fact> facts = commonFacts(totals);
    facts.add(2, Facts.Fact.of(Figure.ARCHETYPES, totals));
    if (world) {
      OutsideMemory outside = census.outside();
      facts.add(
          new Facts.Fact(
              "Pooled",
              Units.bytes(outside.pooledChunks() * census.rules().chunkBytes()),
              "Chunks that were freed, and are kept for reuse. Not part of Allocated."));
      facts.add(
          new Facts.Fact(
              "Blobs",
              Units.bytes(outside.blobBytes()),
              Units.count(outside.blobs(), "blob") + ": immutable data that entities share."));
      facts.add(
          new Facts.Fact(
              "Native lists",
              Units.bytes(outside.nativeListBytes()),
              "Capacity × element size, over " + Units.count(outside.nativeLists(), "list") + "."));
    }
    return facts;
  }

  private static List<Facts.Fact> commonFacts(Totals totals) {
    List<Facts.Fact> facts = new ArrayList<>();
    Stream.of(Figure.values())
        .filter(figure -> figure != Figure.ARCHETYPES)
        .forEach(figure -> facts.add(Facts.Fact.of(figure, totals)));
    facts.add(
        2, new Facts.Fact("Fill", Formats.percent(Figure.fill(totals)), Figure.FILL.definition()));
    return facts;
  }

  private static Facts.Fact fact(
      String name, OptionalInt value, LongFunction<String> format, String definition) {
    return new Facts.Fact(name, Formats.of(Formats.widen(value), format), definition);
  }

  private static List<Component> differences(AnalysedCensus analysed, List<ArchetypeInfo> all) {
    Map<TypeInfo, Integer> holders = new LinkedHashMap<>();
    all.forEach(it -> it.types().forEach(type -> holders.merge(type, 1, Integer::sum)));
    List<Component> differing =
        holders.entrySet().stream()
            .filter(held -> held.getValue() < all.size())
            .sorted(Map.Entry.<TypeInfo, Integer>comparingByValue().reversed())
            .map(
                held ->
                    Components.line(
                        analysed,
                        held.getKey(),
                        Optional.empty(),
                        "in " + Units.count(held.getValue()) + " of " + Units.count(all.size())))
            .toList();
    return shortened(differing);
  }

  static List<Component> shortened(List<Component> all) {
    if (all.size() <= MOST_LISTED) {
      return all;
    }
    String rest = "and " + Units.count(all.size() - MOST_LISTED) + " more";
    Component more = new Component(Icon.INFO, Optional.empty(), rest, "", rest, Optional.empty());
    return Stream.concat(all.stream().limit(MOST_LISTED), Stream.of(more)).toList();
  }

  /** Chunks by tenths of their capacity. Empty if no capacity is known. */
  private static List<Histogram.Bar> fillOf(List<ArchetypeInfo> all) {
    long[] chunks = new long[FILL_STEPS];
    for (ArchetypeInfo archetype : all) {
      int capacity = archetype.capacity().orElse(0);
      for (int chunk = 0; capacity > 0 && chunk < archetype.chunks(); chunk++) {
        chunks[Math.ceilDiv(archetype.entitiesIn(chunk) * FILL_STEPS, capacity) - 1]++;
      }
    }
    if (Arrays.stream(chunks).sum() == 0) {
      return List.of();
    }
    List<Histogram.Bar> bars = new ArrayList<>();
    for (int step = 0; step < FILL_STEPS; step++) {
      int upTo = 100 * (step + 1) / FILL_STEPS;
      String description =
          "%s: over %s%% full, and at most %s%%"
              .formatted(Units.count(chunks[step], "chunk"), upTo - 100 / FILL_STEPS, upTo);
      bars.add(
          new Histogram.Bar(
              upTo + "%", chunks[step], upTo <= 50 ? Ink.SHARED_SPLIT : Ink.DATA, description));
    }
    return bars;
  }
}
