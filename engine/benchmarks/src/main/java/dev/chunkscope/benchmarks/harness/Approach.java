package dev.chunkscope.benchmarks.harness;

/** Who does the work, and with which calls. */
public enum Approach {
  /** The engine's calls for one entity, and {@code update} over records. */
  PLAIN("Plain calls"),
  FOR_EACH("forEach"),
  HANDLES("Factory or lookup"),
  GATHERED("Gathered"),
  DEFERRED("Command buffer"),
  BATCH("Batch or query"),
  SPANS("Spans, SIMD"),
  PLAIN_SPANS("Spans, plain"),
  ARTEMIS("Artemis"),
  DOMINION("Dominion"),
  FLEKS("Fleks"),
  ARRAYS("Flat arrays");

  private final String heading;

  Approach(String heading) {
    this.heading = heading;
  }

  public String heading() {
    return heading;
  }

  /** Whether it uses the engine, and only the calls that every release has. */
  public boolean runsOnBaseline() {
    return switch (this) {
      case PLAIN, FOR_EACH, DEFERRED, BATCH, SPANS, PLAIN_SPANS -> true;
      case HANDLES, GATHERED, ARTEMIS, DOMINION, FLEKS, ARRAYS -> false;
    };
  }
}
