package dev.chunkscope.ui.timeline;

import dev.chunkscope.census.build.Profile;
import dev.chunkscope.ui.controls.Ink;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The systems that have times, and the colours of the slowest. Those are given in the order of the
 * names, which does not change from run to run.
 */
record SystemInks(List<String> timed, Map<String, Ink> inks) {
  static SystemInks of(Profile profile) {
    List<String> timed =
        profile.systems().stream()
            .filter(cost -> cost.totalNanos().isPresent())
            .map(Profile.SystemCost::name)
            .toList();
    Map<String, Ink> inks = new LinkedHashMap<>();
    timed.stream()
        .limit(Ink.SERIES)
        .sorted()
        .forEach(system -> inks.put(system, Ink.series(inks.size())));
    return new SystemInks(timed, inks);
  }
}
