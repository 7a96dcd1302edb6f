package dev.chunkscope.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small sketches whose figures are easy to work out by hand. */
public final class SketchFiles {
  /** 500 chunks for 500 tints, or 4 without; and 2,000 paths of 3 that keep room for 32. */
  public static final String TWO_FAULTS =
      """
      components:
        Health: 4
        Tint: {kind: shared, size: 4}
        Agent: 96
        Waypoint: {kind: buffer, size: 12, inline: 32}
      entities:
        - {count: 500, with: [Health], shared: {Tint: 500}}
        - {count: 2000, with: [Agent], buffers: {Waypoint: 3}}
      """;

  /** The same, with Tint as a plain component. */
  public static final String TINT_FIXED =
      TWO_FAULTS
          .replace("{kind: shared, size: 4}", "4")
          .replace("], shared: {Tint: 500}", ", Tint]");

  public static final String HEALTHY =
      "{components: {Health: 4}, entities: [{count: 128, with: [Health]}]}";

  private SketchFiles() {}

  public static Path write(Path folder, String name, String sketch) {
    try {
      return Files.writeString(folder.resolve(name + ".yaml"), sketch);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
