package dev.chunkscope.internal.store;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Numbers that live beside what they count, such as an archetype, so that counting is one addition.
 * When a system is done, {@link Counters} moves them to the log of the frame.
 */
abstract class Count {
  /** Whether it has counted anything since then. */
  boolean pending;

  /** Gives its numbers away, and starts again from zero. */
  abstract void drain(LongConsumer numbers);

  /** Adds what one {@link #drain} gave to a frame's activity. */
  abstract void replay(LongSupplier numbers, Actor actor, FrameActivity into);
}
