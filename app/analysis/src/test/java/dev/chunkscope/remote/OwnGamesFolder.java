package dev.chunkscope.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test an empty folder of running games, so that it meets no game but its own. */
public final class OwnGamesFolder implements BeforeEachCallback {
  @Override
  public void beforeEach(ExtensionContext test) throws IOException {
    Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "running");
    System.setProperty("chunkscope.running", folder.toAbsolutePath().toString());
  }
}
