package dev.chunkscope.ui.archetypes;

import dev.chunkscope.analysis.figure.Figure;
import dev.chunkscope.analysis.figure.FillSteps;
import dev.chunkscope.analysis.figure.Formats;
import dev.chunkscope.analysis.ledger.Ledger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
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
    Ledger ledger,
    Optional<ArchetypeInfo> single,
    List<Verdict> verdicts,
    List<Facts.Fact> facts,
    Optional<ChunkDiagram> diagram,
    List<Component> inChunk,
    List<Component> external,
    List<Component> spills,
    List<Histogram.Bar> fill) {

  /**
   * One line of a list of components.
   *
   * @param assembly empty where there is none to show
   */
  record Component(
      Icon icon, String name, String assembly, String figure, String tip, Optional<Place> link) {
    Component(Icon icon, String name, String figure, String tip, Optional<Place> link) {
      this(icon, name, "", figure, tip, link);
    }
  }

  private static final int MAX_LISTED = 60;

  private static final List<Figure> OF_ONE =
      List.of(
          Figure.TOTAL,
          Figure.ENTITIES,
          Figure.CHUNKS,
          Figure.FILL,
          Figure.CAPACITY,
          Figure.ENTITY_BYTES,
          Figure.SEGMENTS,
          Figure.UNUSED_SLOTS,
          Figure.ALLOCATED,
          Figure.UNUSED,
          Figure.SPILLED,
          Figure.STRANDED);
  private static final List<Figure> OF_MANY =
      List.of(
          Figure.ENTITIES,
          Figure.CHUNKS,
          Figure.FILL,
          Figure.ARCHETYPES,
          Figure.UNUSED_SLOTS,
          Figure.ALLOCATED,
          Figure.UNUSED,
          Figure.SPILLED,
          Figure.STRANDED);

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
    Ledger ledger = ledgerOf(lines);
    return new DetailViewModel(
        lines.size() == 1 ? first.name() : Units.count(all.size(), "archetype") + " selected",
        totals,
        ledger,
        Optional.empty(),
        List.of(),
        factsOfMany(totals, ledger, lines.size() == 1 && first.depth() == 0, analysed.census()),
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
        analysed.diagnosis().ledger().of(archetype),
        Optional.of(archetype),
        analysed.verdictsOn(archetype),
        OF_ONE.stream().map(figure -> Facts.Fact.of(figure, figure.of(archetype))).toList(),
        ChunkDiagram.of(analysed, archetype),
        components.inChunk(),
        components.external(),
        components.spills(),
        fillOf(List.of(archetype)));
  }

  /** The rows may be of several worlds, and a world's row may be selected with some under it. */
  private static Ledger ledgerOf(List<Line> lines) {
    Set<ArchetypeInfo> counted = new HashSet<>();
    Ledger sum = Ledger.EMPTY;
    for (Line line : lines) {
      List<ArchetypeInfo> uncounted = line.members().stream().filter(counted::add).toList();
      sum = sum.plus(line.analysed().diagnosis().ledger().of(uncounted));
      sum = line.depth() == 0 ? sum.plus(line.analysed().outside()) : sum;
    }
    return sum;
  }

  private static List<Facts.Fact> factsOfMany(
      Totals totals, Ledger ledger, boolean world, Census census) {
    List<Facts.Fact> facts = new ArrayList<>();
    facts.add(Facts.Fact.of(Figure.TOTAL, OptionalLong.of(ledger.total())));
    OF_MANY.forEach(figure -> facts.add(Facts.Fact.of(figure, figure.of(totals))));
    if (world) {
      facts.add(Facts.Fact.of(Figure.POOLED, Figure.POOLED.of(census)));
    }
    return facts;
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
                        "in " + Units.count(held.getValue()) + " of " + Units.count(all.size())))
            .toList();
    return shortened(differing);
  }

  static List<Component> shortened(List<Component> all) {
    if (all.size() <= MAX_LISTED) {
      return all;
    }
    String rest = "and " + Units.count(all.size() - MAX_LISTED) + " more";
    Component more = new Component(Icon.INFO, rest, "", rest, Optional.empty());
    return Stream.concat(all.stream().limit(MAX_LISTED), Stream.of(more)).toList();
  }

  private static List<Histogram.Bar> fillOf(List<ArchetypeInfo> all) {
    return FillSteps.of(all).stream().map(DetailViewModel::barOf).toList();
  }

  private static Histogram.Bar barOf(FillSteps.Step step) {
    String upTo = Formats.percent(step.to());
    String description =
        "%s: over %s full, and at most %s"
            .formatted(Units.count(step.chunks(), "chunk"), Formats.percent(step.from()), upTo);
    return new Histogram.Bar(upTo, step.chunks(), Ink.DATA, description);
  }
}
