package dev.chunkscope.samples.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.component.Companion;
import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.Entity;
import dev.chunkscope.samples.Run;
import dev.chunkscope.samples.common.Position;
import dev.chunkscope.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundSamplesTest {
  @ParameterizedTest
  @ValueSource(strings = {"healthy", "time-slicing"})
  void noChunkIsLostToSharingOrHoles(String name) {
    try (Run run = Run.of(name).step(10)) {
      assertThat(run.totals().sharedSplitChunks()).hasValue(0);
      assertThat(run.totals().holeChunks()).hasValue(0);
    }
  }

  @Test
  void aTimeSlicedSystemWalksAQuarterOfTheChunks() {
    try (Run run = Run.of("time-slicing").step(1)) {
      assertThat(run.chunksWalkedBy("MovementSystem")).isEqualTo(16_384 / 128);
      assertThat(run.chunksWalkedBy("GrazingSystem")).isEqualTo(16_384 / 128 / 4);
    }
  }

  @Test
  void aFlaresNodeFollowsItAndIsHiddenWhenItBurnsOut() {
    try (Run run = Run.of("companion-lights").step(20)) {
      World world = run.world();
      Entity flare = world.query(Position.class).entities().getLast();
      Position at = world.get(flare, Position.class);
      Companion node = world.get(flare, CompanionLink.class).companion();

      assertThat(node).hasToString("Node at " + Math.round(at.x()) + ", " + Math.round(at.z()));
      assertThat(node.objects()).containsExactly(world.get(flare, Light.class));

      run.step(241);

      assertThat(world.isAlive(flare)).isFalse();
      assertThat(node).hasToString("Hidden node");
    }
  }
}
