package dev.chunkscope.source.unity;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** The folder of real Unity builds with their assemblies, which are not part of the project. */
public final class RealBuilds {
  private RealBuilds() {}

  /** One build. Skips the calling test if the folder was not given. */
  public static Path named(String build) {
    String folder = System.getProperty("chunkscope.unityBuilds", "");
    assumeFalse(folder.isBlank(), "needs -Dchunkscope.unityBuilds=FOLDER");
    return Path.of(folder).resolve(build);
  }
}
