package dev.chunkscope.ui.shared;

import dev.chunkscope.analysis.diagnosis.Advisable;
import dev.chunkscope.analysis.usage.SharedSplit;
import dev.chunkscope.analysis.usage.SharedUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.text.Units;
import dev.chunkscope.ui.controls.Histogram;
import dev.chunkscope.ui.controls.Ink;
import dev.chunkscope.ui.state.AnalysedCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the view says about one shared type. It is made in the background.
 *
 * @param spread how many values have how many entities
 * @param fix the change to offer
 */
record SharedViewModel(
    SharedUsage usage,
    String name,
    String verdict,
    List<Damage> damage,
    List<Histogram.Bar> spread,
    Optional<Change> fix) {

  /**
   * What the type does to one archetype.
   *
   * @param split empty where the archetype's capacity or segments are unknown
   * @param blamed the names of the archetype's types that do the damage
   */
  record Damage(
      ArchetypeInfo archetype, String name, Optional<SharedSplit> split, List<String> blamed) {}

  static SharedViewModel of(AnalysedCensus analysed, SharedUsage usage) {
    List<Damage> damage =
        usage.archetypes().stream().map(it -> damageTo(it, usage, analysed)).toList();
    return new SharedViewModel(
        usage,
        analysed.names().nameOf(usage.type()),
        verdict(usage, damage, analysed),
        damage,
        spread(usage),
        fixFor(usage, analysed));
  }

  /** Unsharing where the user can, and would lose no filter; else fewer values. */
  private static Optional<Change> fixFor(SharedUsage usage, AnalysedCensus analysed) {
    Change unshare = new Change.Unshare(usage.type());
    if (usage.type().size().isPresent() && Advisable.in(analysed.census(), unshare)) {
      return Optional.of(unshare);
    }
    int values = usage.distinctValues().orElse(0);
    return values < 2 ? Optional.empty() : Optional.of(new Change.Values(usage.type(), values / 2));
  }

  boolean isBlamed() {
    return isBlamed(damage);
  }

  private static boolean isBlamed(List<Damage> damage) {
    return damage.stream().flatMap(it -> it.split().stream()).anyMatch(SharedSplit::blamed);
  }

  private static Damage damageTo(
      ArchetypeInfo archetype, SharedUsage usage, AnalysedCensus analysed) {
    List<SharedSplit> splits = SharedSplit.of(archetype);
    return new Damage(
        archetype,
        analysed.names().nameOf(archetype),
        splits.stream().filter(it -> it.type().equals(usage.type())).findFirst(),
        splits.stream()
            .filter(SharedSplit::blamed)
            .map(it -> analysed.names().nameOf(it.type()))
            .toList());
  }

  private static String verdict(SharedUsage usage, List<Damage> damage, AnalysedCensus analysed) {
    if (usage.costChunks().isEmpty()) {
      return "Its cost is unknown: the source does not give every size or every chunk's values.";
    }
    long chunks = usage.costChunks().getAsLong();
    String cost =
        "%s (%s)"
            .formatted(
                Units.count(chunks, "chunk"),
                Units.bytes(chunks * analysed.census().rules().chunkBytes()));
    Optional<String> culprit = damage.stream().flatMap(it -> it.blamed().stream()).findFirst();
    if (chunks == 0) {
      return "It costs no chunks by itself.";
    } else if (isBlamed(damage) || culprit.isEmpty()) {
      return "If entities could mix across its values, " + cost + " would go.";
    }
    return "It adds %s, but only by multiplying the split that %s causes."
        .formatted(cost, culprit.get());
  }

  /** Values by their entities, in steps that double: 1, 2 to 3, 4 to 7, and so on. */
  private static List<Histogram.Bar> spread(SharedUsage usage) {
    int capacity =
        usage.archetypes().stream().mapToInt(it -> it.capacity().orElse(1)).max().orElse(1);
    long most = usage.values().stream().mapToLong(SharedUsage.Value::entities).max().orElse(1);
    long[] values = new long[stepOf(Math.max(most, capacity)) + 1];
    long[] thin = new long[values.length];
    for (SharedUsage.Value value : usage.values()) {
      values[stepOf(value.entities())]++;
      thin[stepOf(value.entities())] += fillOf(value).orElse(1) < 0.5 ? 1 : 0;
    }
    List<Histogram.Bar> bars = new ArrayList<>();
    for (int step = 0; step < values.length; step++) {
      long least = 1L << step;
      String range =
          step == 0
              ? "1 entity"
              : Units.count(least) + " to " + Units.count(2 * least - 1, "entity");
      bars.add(
          new Histogram.Bar(
              Units.count(least) + (step == 0 ? "" : "+"),
              List.of(
                  new Histogram.Slice(values[step] - thin[step], Ink.DATA),
                  new Histogram.Slice(thin[step], Ink.SHARED_SPLIT)),
              "%s with %s\n%s of them in chunks that are under half full"
                  .formatted(Units.count(values[step], "value"), range, Units.count(thin[step]))));
    }
    return bars;
  }

  static OptionalDouble fillOf(SharedUsage.Value value) {
    return value.slots().stream().mapToDouble(slots -> (double) value.entities() / slots).findAny();
  }

  private static int stepOf(long entities) {
    return 63 - Long.numberOfLeadingZeros(entities);
  }
}
