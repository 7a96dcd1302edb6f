package dev.chunkscope.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import tools.jackson.core.JsonGenerator;

/**
 * The file by which a game that listens is found. It holds the token, so only its user reads it.
 */
public record GameFile(String name, String engine, long pid, int port, String token) {
  /** Where the games of this user leave their files. */
  public static Path folder() {
    String chosen = System.getProperty("chunkscope.running", System.getenv("CHUNKSCOPE_RUNNING"));
    return chosen == null || chosen.isBlank()
        ? Path.of(
            System.getenv().getOrDefault("HOME", System.getProperty("user.home")),
            ".chunkscope",
            "running")
        : Path.of(chosen);
  }

  public static GameFile read(Path file) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      String text = new String(stream.readNBytes(1 << 16), UTF_8);
      JsonObject in = JsonObject.parse(text.replace("\uFEFF", ""));
      return new GameFile(
          in.text("name"),
          in.text("engine", ""),
          in.whole("pid"),
          in.natural("port"),
          in.text("token"));
    }
  }

  /** Writes it into the {@link #folder}, whole or not at all, and returns its path. */
  public Path write() throws IOException {
    // A temporary file is its owner's alone from the start.
    Path draft = Files.createTempFile(Files.createDirectories(folder()), "", ".part");
    try {
      Files.writeString(draft, JsonObject.render(this::write));
      Path file = draft.resolveSibling(pid + "-" + port + ".json");
      return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void write(JsonGenerator out) {
    out.writeStartObject().writeStringProperty("name", name).writeStringProperty("engine", engine);
    out.writeNumberProperty("pid", pid).writeNumberProperty("port", port);
    out.writeStringProperty("token", token).writeEndObject();
  }
}
