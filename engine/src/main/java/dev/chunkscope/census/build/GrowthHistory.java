package dev.chunkscope.census.build;

import dev.chunkscope.census.ArchetypeInfo;
import dev.chunkscope.census.Census;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How many entities each archetype had at some frames of a recording, oldest first.
 *
 * @param points a few dozen, spread evenly over the recording, are enough
 */
public record GrowthHistory(List<Point> points) {
  /** The history of a world that was not recorded. */
  public static final GrowthHistory NONE = new GrowthHistory(List.of());

  /**
   * One frame.
   *
   * @param entities by archetype id, for those that have any
   */
  public record Point(long frame, Map<String, Long> entities) {
    public Point {
      entities = Map.copyOf(entities);
    }

    public static Point of(Census census) {
      Map<String, Long> entities = new HashMap<>();
      for (ArchetypeInfo archetype : census.archetypes()) {
        if (archetype.entities() > 0) {
          entities.put(archetype.id(), archetype.entities());
        }
      }
      return new Point(census.frame(), entities);
    }

    public long entitiesOf(ArchetypeInfo archetype) {
      return entities.getOrDefault(archetype.id(), 0L);
    }
  }

  public GrowthHistory {
    points = List.copyOf(points);
  }

  public static GrowthHistory of(List<Census> oldestFirst) {
    return new GrowthHistory(oldestFirst.stream().map(Point::of).toList());
  }

  /** The frames from the first point to the last. */
  public long frames() {
    return points.isEmpty() ? 0 : points.getLast().frame - points.getFirst().frame;
  }
}
