package dev.chunkscope.guide;

import dev.chunkscope.world.World;
import org.junit.jupiter.api.AfterEach;

/** What the examples of the guides take for granted: an empty world and three components. */
abstract class GuideExamples {
  record Position(float x, float y) {}

  record Velocity(float x, float y) {}

  record Health(int points) {}

  final World world = new World("Guide");

  @AfterEach
  void closeWorld() {
    world.close();
  }
}
