package dev.chunkscope.analysis.diagnosis;

import dev.chunkscope.text.Units;

/** What a number in a finding counts. */
public enum Unit {
  BYTES("bytes"),
  ENTITIES("entities"),
  CHUNKS("chunks"),
  CHUNKS_WALKED("chunksWalked"),
  ARCHETYPES("archetypes"),
  SEGMENTS("segments"),
  VALUES("values"),
  BUFFERS("buffers"),
  SPILLED_BUFFERS("spilledBuffers"),
  ELEMENTS("elements"),
  SLOTS("slots"),
  NATIVE_LISTS("nativeLists"),
  BLOBS("blobs"),
  FRAMES("frames"),
  MOVES_A_FRAME("movesPerFrame"),
  ALLOCATIONS_A_FRAME("allocationsPerFrame");

  private final String key;

  Unit(String key) {
    this.key = key;
  }

  /** Its name in JSON. */
  public String key() {
    return key;
  }

  String text(long value) {
    return switch (this) {
      case BYTES -> Units.bytes(value);
      case MOVES_A_FRAME, ALLOCATIONS_A_FRAME -> Units.count(value) + " a frame";
      default -> Units.count(value);
    };
  }
}
