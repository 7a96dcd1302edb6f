package dev.chunkscope.analysis.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.census.Activity;
import dev.chunkscope.census.Activity.Event;
import dev.chunkscope.census.Census;
import dev.chunkscope.system.GameSystem;
import dev.chunkscope.system.Simulation;
import dev.chunkscope.tooling.WorldAccess;
import dev.chunkscope.world.World;
import java.util.List;

/** A game that a test plays and diagnoses. */
final class Game implements AutoCloseable {
  record Position(float x, float y, float z) {}

  record Expiry(long frame) {}

  final World world = new World("Game");
  final Simulation simulation = new Simulation(world);

  Game system(String name, GameSystem system) {
    simulation.add(name, system);
    return this;
  }

  /** Adds a system that destroys entities when their {@link Expiry} has come. */
  Game expiring() {
    return system(
        "ExpirySystem",
        frame ->
            world
                .query(Expiry.class)
                .forEach(
                    Expiry.class,
                    (row, expiry) -> {
                      if (expiry.frame() <= frame.number()) {
                        frame.commands().destroy(row.entity());
                      }
                    }));
  }

  Game play(int frames) {
    for (int i = 0; i < frames; i++) {
      simulation.update(1 / 60f);
    }
    return this;
  }

  Census census() {
    return WorldAccess.censusWithValues(world);
  }

  Diagnosis diagnosis() {
    return Diagnosis.of(census());
  }

  List<Finding> findings() {
    return diagnosis().findings();
  }

  /** The one finding, which must be of this rule and remedy. */
  Finding only(String rule, String remedy) {
    return only(diagnosis(), rule, remedy);
  }

  static Finding only(Diagnosis diagnosis, String rule, String remedy) {
    assertThat(diagnosis.findings())
        .extracting(Game::verdictOf)
        .containsExactly(rule + " " + remedy);
    return diagnosis.findings().getFirst();
  }

  /** A finding's rule and remedy: "holes compact", or "buffer-spill none". */
  static String verdictOf(Finding finding) {
    return finding.rule().id() + " " + finding.fix().remedy().map(Remedy::id).orElse("none");
  }

  /** The world's total, added up here and not by the ledger. */
  long totalBytes() {
    Census census = world.census();
    return census.totals().chunks() * 16_384
        + census.totals().heapBufferBytes()
        + census.outside().blobBytes()
        + census.outside().nativeListBytes();
  }

  /** How often an event happened in a frame, lately. */
  long perFrame(Event event) {
    Activity activity = world.census().activity().orElseThrow();
    return activity.total(event) / activity.frames();
  }

  @Override
  public void close() {
    world.close();
  }
}
