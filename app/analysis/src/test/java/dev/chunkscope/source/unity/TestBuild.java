package dev.chunkscope.source.unity;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a small Mono build, for tests of what is done with one. */
public final class TestBuild {
  private TestBuild() {}

  /** Each scene has so many chunks of 100 entities with a 4 B Health, and one blob of 48 B. */
  public static Path write(Path folder, Map<String, Integer> chunksByScene) {
    TestGame.writeTo(folder.resolve("Managed"));
    chunksByScene.forEach(
        (name, chunks) -> {
          TestScene scene = new TestScene(78).archetype(TestGame.HEALTH);
          IntStream.range(0, chunks).forEach(_ -> scene.chunk(100));
          scene.bytes().writeTo(folder.resolve(name + ".0.entities"));
          TestScene.header(name).writeTo(folder.resolve(name + ".entityheader"));
        });
    return folder;
  }
}
