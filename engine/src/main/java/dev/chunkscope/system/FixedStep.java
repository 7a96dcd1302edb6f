package dev.chunkscope.system;

import java.util.List;
import java.util.stream.LongStream;

/**
 * Cuts time into equal steps. Which steps fall in a frame follows from the clock alone, so there is
 * nothing to save, and no rounding error adds up.
 */
record FixedStep(float seconds, int maxSteps) {
  /** Covers the error of two floats, so that three steps of 0.02 fit a frame of 0.06. */
  private static final double TOLERANCE = 1 + 2.5e-7;

  FixedStep {
    if (!(seconds > 0) || Float.isInfinite(seconds) || maxSteps < 1) {
      throw new IllegalArgumentException(
          "A group cannot run up to %s steps of %s seconds in a frame. Both must be above 0."
              .formatted(maxSteps, seconds));
    }
  }

  /** The steps that end within a frame. Of too many, the earliest are dropped. */
  List<Frame> within(Frame frame) {
    long end = stepsUntil(frame.time() + frame.deltaTime());
    return LongStream.range(Math.max(stepsUntil(frame.time()), end - maxSteps), end)
        .mapToObj(step -> frame.step(step, seconds))
        .toList();
  }

  private long stepsUntil(double time) {
    return (long) Math.floor(time / seconds * TOLERANCE);
  }
}
