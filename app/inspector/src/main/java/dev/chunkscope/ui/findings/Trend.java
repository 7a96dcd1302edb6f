package dev.chunkscope.ui.findings;

import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The chunks that a finding's archetypes took at some of the recorded frames, oldest first. It
 * shows when the fault began, and whether it still grows.
 */
record Trend(List<Point> points) {
  private static final int MAX_POINTS = 40;

  /** Looking into a census indexes all its archetypes, which is too slow for more than these. */
  private static final int MAX_ARCHETYPES = 5000;

  record Point(long frame, long chunks) {}

  /** The trend up to a census, from those that the timeline kept. */
  static Trend of(Finding finding, Census now, List<Census> kept) {
    List<Census> earlier =
        now.archetypes().size() > MAX_ARCHETYPES
            ? List.of()
            : kept.stream().filter(it -> it.frame() < now.frame()).toList();
    int stride = Math.max(1, Math.ceilDiv(earlier.size(), MAX_POINTS));
    return new Trend(
        Stream.concat(
                IntStream.range(0, earlier.size())
                    .filter(i -> i % stride == 0)
                    .mapToObj(earlier::get),
                Stream.of(now))
            .map(census -> new Point(census.frame(), chunksIn(census, finding)))
            .toList());
  }

  /** Whether the chunks have changed at all. A flat line says nothing. */
  boolean isWorthDrawing() {
    return points.stream().anyMatch(point -> point.chunks != points.getFirst().chunks);
  }

  private static long chunksIn(Census census, Finding finding) {
    return finding.atFault().stream()
        .flatMap(it -> census.archetype(it.id()).stream())
        .mapToLong(ArchetypeInfo::chunks)
        .sum();
  }
}
