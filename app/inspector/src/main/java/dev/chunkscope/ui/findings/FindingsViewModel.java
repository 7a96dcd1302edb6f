package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.ledger.WorldLedger;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.live.History;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The findings that concern the archetypes in view.
 *
 * @param trends one for each of the findings
 * @param hidden how many findings the filter hides
 * @param notLookedAt what the rules could not see, as one paragraph
 */
record FindingsViewModel(
    AnalysedCensus analysed,
    List<Finding> findings,
    List<Trend> trends,
    int hidden,
    String notLookedAt) {
  static FindingsViewModel of(AnalysedCensus analysed, History history) {
    Diagnosis diagnosis = analysed.diagnosis();
    List<Finding> shown =
        diagnosis.findings().stream()
            .filter(
                finding ->
                    finding.atFault().isEmpty()
                        || finding.atFault().stream()
                            .anyMatch(it -> analysed.filter().matches(it, analysed.names())))
            .toList();
    return new FindingsViewModel(
        analysed,
        shown,
        shown.stream().map(it -> Trend.of(it, analysed.census(), history.censuses())).toList(),
        diagnosis.findings().size() - shown.size(),
        String.join(" ", diagnosis.notLookedAt()));
  }

  Trend trendOf(Finding finding) {
    return trends.get(findings.indexOf(finding));
  }

  String count() {
    return (findings.isEmpty() ? "No findings" : Units.count(findings.size(), "finding"))
        + (hidden == 0 ? "" : ", and " + hidden + " that the filter hides");
  }

  /** The share of the world's total that a finding's fix saves. */
  double share(Finding finding) {
    return (double) Math.max(0, finding.ownSavesBytes())
        / Math.max(1, WorldLedger.totalBytes(analysed.census()));
  }

  /** Where a finding's evidence can be seen: a rate on the timeline, a type in its own view. */
  Optional<Place> evidenceOf(Finding finding) {
    Optional<TypeInfo> type = finding.subjects().stream().findFirst();
    Optional<String> archetype =
        finding.atFault().stream().filter(it -> it.chunks() > 0).findFirst().map(ArchetypeInfo::id);
    return switch (finding.rule()) {
      case CHURN -> Optional.of(new Place.Tab(ViewKind.TIMELINE));
      case HOLES -> archetype.map(Place.Chunk::new);
      case TOO_MANY_ARCHETYPES, LARGE_ENTITIES, LEAK -> archetype.map(Place.Archetype::new);
      default -> type.flatMap(this::placeOf).or(() -> archetype.map(Place.Archetype::new));
    };
  }

  private Optional<Place> placeOf(TypeInfo type) {
    if (type.is(ComponentKind.SHARED)) {
      return Optional.of(new Place.SharedType(type.name(), mutatedValueOf(type)));
    }
    return type.is(ComponentKind.BUFFER)
        ? Optional.of(new Place.BufferType(type.name()))
        : Optional.empty();
  }

  private OptionalInt mutatedValueOf(TypeInfo type) {
    return analysed.census().sharedValues().stream()
        .filter(value -> value.mutated() && value.type().equals(type))
        .mapToInt(SharedValue::id)
        .findFirst();
  }
}
