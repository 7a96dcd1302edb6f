package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.RuleId;
import dev.chunkscope.analysis.whatif.Prediction;
import dev.chunkscope.analysis.whatif.WhatIf;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.SharedValue;
import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.Place;
import dev.chunkscope.ui.state.ViewKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * The findings that concern the archetypes in view.
 *
 * @param hidden how many findings the filter hides
 * @param allFixes the what-if of every fix that saves bytes, where there are several
 */
record FindingsViewModel(
    AnalysedCensus analysed, List<Finding> findings, int hidden, Optional<Prediction> allFixes) {
  static FindingsViewModel of(AnalysedCensus analysed) {
    Diagnosis diagnosis = analysed.diagnosis();
    List<Finding> shown =
        diagnosis.findings().stream()
            .filter(
                finding ->
                    finding.archetypes().isEmpty()
                        || finding.archetypes().stream()
                            .anyMatch(it -> analysed.filter().matches(it, analysed.names())))
            .toList();
    long fixes = diagnosis.findings().stream().filter(finding -> saving(finding) > 0).count();
    return new FindingsViewModel(
        analysed,
        shown,
        diagnosis.findings().size() - shown.size(),
        fixes > 1 ? together(diagnosis) : Optional.empty());
  }

  private static Optional<Prediction> together(Diagnosis diagnosis) {
    return new WhatIf(diagnosis.census()).predict(diagnosis.allFixes()).prediction();
  }

  static long saving(Finding finding) {
    return finding.price().map(Finding.Price::savesBytes).orElse(0L);
  }

  String count() {
    return Units.count(findings.size(), "finding")
        + (hidden == 0 ? "" : ", and " + hidden + " that the filter hides");
  }

  /** The share of the world's memory that a finding's fix saves. */
  double share(Finding finding) {
    return (double) Math.max(0, saving(finding))
        / Math.max(1, Prediction.footprint(analysed.census().totals()));
  }

  /** The rules that lacked a figure, those with one reason together; empty if there are none. */
  String skipped() {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (Diagnosis.Skipped skipped : analysed.diagnosis().skipped()) {
      byReason.computeIfAbsent(skipped.reason(), _ -> new ArrayList<>()).add(skipped.rule().id());
    }
    return byReason.entrySet().stream()
        .map(
            entry ->
                "Not checked: "
                    + String.join(", ", entry.getValue())
                    + ", because "
                    + entry.getKey()
                    + ".")
        .collect(Collectors.joining(" "));
  }

  /** Whether every rule about memory could judge the whole world. */
  boolean judgedInFull() {
    return analysed.diagnosis().skipped().stream().allMatch(it -> it.rule() == RuleId.CHURN);
  }

  /** Where a finding's evidence can be seen. */
  Optional<Place> evidenceOf(Finding finding) {
    Optional<String> type =
        finding.subjects().stream()
            .findFirst()
            .flatMap(
                subject ->
                    analysed.census().types().stream()
                        .filter(it -> analysed.names().nameOf(it).equals(subject))
                        .findFirst())
            .map(TypeInfo::name);
    Optional<String> archetype = finding.archetypes().stream().findFirst().map(ArchetypeInfo::id);
    return switch (finding.rule()) {
      case SHARED_FRAGMENTATION -> type.map(Place.SharedType::new);
      case MUTATED_SHARED_VALUE ->
          type.map(name -> new Place.SharedType(name, mutatedValueOf(name)));
      case BUFFER_SPILL, BUFFER_OVERSIZED -> type.map(Place.BufferType::new);
      case HOLES -> archetype.map(Place.Chunk::new);
      case CHURN -> Optional.of(new Place.Tab(ViewKind.TIMELINE));
      case LARGE_ENTITIES, TOO_MANY_ARCHETYPES, PREFAB_OVERHEAD ->
          archetype.map(Place.Archetype::new);
    };
  }

  /** The what-if that shows a fix's gain. */
  static Place trialOf(Finding.Price price) {
    return new Place.WhatIf(price.trial());
  }

  private OptionalInt mutatedValueOf(String type) {
    return analysed.census().sharedValues().stream()
        .filter(value -> value.mutated() && value.type().name().equals(type))
        .mapToInt(SharedValue::id)
        .findFirst();
  }
}
