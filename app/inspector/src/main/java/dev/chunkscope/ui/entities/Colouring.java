package dev.chunkscope.ui.entities;

import dev.chunkscope.ui.state.AnalysedCensus;
import dev.chunkscope.ui.state.DotColours;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the colours of the dots say.
 *
 * @param sharedType the full name of the type whose values are told apart, in that mode
 */
record Colouring(DotColours mode, String sharedType) {
  /** The shared types, the one that a finding blames first, and then the one with most values. */
  static List<String> sharedTypesOf(AnalysedCensus analysed) {
    Map<String, Long> values =
        analysed.census().sharedValues().stream()
            .collect(
                Collectors.groupingBy(it -> it.type().name(), TreeMap::new, Collectors.counting()));
    return Stream.concat(
            analysed.diagnosis().findings().stream()
                .flatMap(finding -> finding.subjectNames().stream())
                .filter(values::containsKey),
            values.keySet().stream()
                .sorted(Comparator.comparing(values::get, Comparator.reverseOrder())))
        .distinct()
        .toList();
  }
}
