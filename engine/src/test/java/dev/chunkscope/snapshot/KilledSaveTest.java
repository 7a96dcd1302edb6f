package dev.chunkscope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.chunkscope.Components.Position;
import dev.chunkscope.world.World;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
  private static final int ENTITIES = 300_000;

  /** Saves over one file until it is killed. */
  static final class Saver {
    private Saver() {}

    public static void main(String[] args) throws IOException {
      try (World world = new World("Saver")) {
        world.createMany(ENTITIES, new Position(1, 2, 3));
        Snapshots.save(world, Path.of(args[0]));
        System.out.println("saved");
        for (int again = 0; again < 10_000; again++) {
          Snapshots.save(world, Path.of(args[0]));
        }
      }
    }
  }

  @Test
  void aProcessKilledWhileSavingLeavesTheEarlierFileWhole(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("game.world");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process saver =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Saver.class.getName(),
                file.toString())
            .start();
    try {
      assertThat(saver.inputReader().readLine()).isEqualTo("saved");
      while (folder.toFile().list().length < 2) {
        assertThat(saver.isAlive()).as("a second save is under way").isTrue();
      }
    } finally {
      saver.destroyForcibly().waitFor();
    }
    try (World loaded = Snapshots.load(file)) {
      assertThat(loaded.entityCount()).isEqualTo(ENTITIES);
    }
  }
}
