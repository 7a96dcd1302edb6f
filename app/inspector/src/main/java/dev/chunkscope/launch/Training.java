package dev.chunkscope.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs the commands in a file, one a line, in one JVM. The installer's build does this to train the
 * AOT cache, which holds only the classes that its one run has used.
 */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) throws IOException {
    for (String command : Files.readAllLines(Path.of(arguments[0]))) {
      if (!command.startsWith("#") && Main.run(command.split(" ", -1)) != 0) {
        throw new IllegalStateException("Training failed at: " + command);
      }
    }
    System.exit(0);
  }
}
