package dev.chunkscope.analysis.diff;

import dev.chunkscope.census.Census;
import dev.chunkscope.census.build.Profile;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** One system's median time in two worlds. A side is empty if the system did not run there. */
public record SystemChange(String name, OptionalLong beforeNanos, OptionalLong afterNanos) {
  /** Two runs of the same code differ by about this share. */
  private static final double NOISE_SHARE = 0.25;

  /** Every system, the largest change first. None unless both worlds were timed. */
  static List<SystemChange> of(Census before, Census after) {
    Map<String, Long> was = mediansOf(before);
    Map<String, Long> is = mediansOf(after);
    if (was.isEmpty() || is.isEmpty()) {
      return List.of();
    }
    return Stream.concat(was.keySet().stream(), is.keySet().stream())
        .distinct()
        .map(name -> new SystemChange(name, valueIn(was, name), valueIn(is, name)))
        .sorted(Comparator.comparingLong(change -> -Math.abs(change.nanosChange())))
        .toList();
  }

  public long nanosChange() {
    return afterNanos.orElse(0) - beforeNanos.orElse(0);
  }

  /** The change, or 0 if it could be chance. */
  public long clearChange() {
    double slower = (double) Math.max(beforeNanos.orElse(0), afterNanos.orElse(0));
    return (double) Math.abs(nanosChange()) > NOISE_SHARE * slower ? nanosChange() : 0;
  }

  private static Map<String, Long> mediansOf(Census census) {
    Map<String, Long> medians = new LinkedHashMap<>();
    for (Profile.SystemCost cost : Profile.of(census).map(Profile::systems).orElse(List.of())) {
      cost.medianNanos().ifPresent(nanos -> medians.put(cost.name(), nanos));
    }
    return medians;
  }

  private static OptionalLong valueIn(Map<String, Long> medians, String name) {
    return Stream.ofNullable(medians.get(name)).mapToLong(Long::longValue).findAny();
  }
}
