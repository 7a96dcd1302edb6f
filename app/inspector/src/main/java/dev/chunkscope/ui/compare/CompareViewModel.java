package dev.chunkscope.ui.compare;

import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diff.Diff;
import dev.chunkscope.census.Census;
import dev.chunkscope.ui.state.Moment;
import dev.chunkscope.ui.state.OpenWorld;
import dev.chunkscope.ui.state.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Chooses what to compare, and diagnoses each census only once. */
final class CompareViewModel {
  /** The two diagnoses last used. Only one piece of background work runs at a time. */
  private volatile List<Diagnosis> recent = List.of();

  /**
   * What a user most likely wants: the current world beside the one opened before or after it, or
   * else its own first and last census.
   */
  static Optional<Place.Comparison> likely(List<OpenWorld> worlds, OpenWorld current) {
    if (worlds.size() > 1) {
      int later = Math.max(1, worlds.indexOf(current));
      Moment first = worlds.get(later - 1).moments().getLast();
      Moment second = worlds.get(later).moments().getLast();
      return Optional.of(
          follows(first.census(), second.census())
              ? new Place.Comparison(second, first)
              : new Place.Comparison(first, second));
    }
    List<Moment> own = current.moments();
    return own.size() > 1
        ? Optional.of(new Place.Comparison(own.getFirst(), own.getLast()))
        : Optional.empty();
  }

  /** Whether a world is a later frame of another, or its fixed twin, whichever was opened first. */
  private static boolean follows(Census one, Census other) {
    return one.name().equals(other.name())
        ? one.frame() > other.frame()
        : one.name().equals(other.name() + "-fixed");
  }

  /** Compares, in the background. {@code known} are diagnoses that the window has already. */
  Diff compare(Place.Comparison pair, List<Diagnosis> known) {
    Function<Moment, Diagnosis> diagnose =
        moment ->
            Stream.concat(known.stream(), recent.stream())
                .filter(it -> it.census().equals(moment.census()))
                .findFirst()
                .orElseGet(() -> Diagnosis.of(moment.census()));
    Diff diff = Diff.of(diagnose.apply(pair.before()), diagnose.apply(pair.after()));
    recent = List.of(diff.before(), diff.after());
    return diff;
  }
}
