package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What was counted in one frame, as it came. Most frames are never looked at, so it is added up and
 * given names only when one is. It is then reused, and counting makes no garbage.
 */
final class FrameLog implements LongConsumer {
  private final List<Count> counts = new ArrayList<>();
  private final List<Actor> actors = new ArrayList<>();
  private long[] numbers = new long[0];
  private int size;
  private @Nullable Activity activity;

  FrameLog() {}

  /** A frame that was loaded. */
  FrameLog(Activity loaded) {
    activity = loaded;
  }

  void add(Actor actor, Count count) {
    counts.add(count);
    actors.add(actor);
    count.drain(this);
  }

  @Override
  public void accept(long number) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, size * 2 + 32);
    }
    numbers[size++] = number;
  }

  /** Call it only once the frame has ended. */
  Activity activity() {
    if (activity == null) {
      FrameActivity sums = new FrameActivity();
      LongSupplier logged = Arrays.stream(numbers, 0, size).iterator()::nextLong;
      for (int i = 0; i < counts.size(); i++) {
        counts.get(i).replay(logged, actors.get(i), sums);
      }
      activity = sums.build();
    }
    return activity;
  }

  void clear() {
    counts.clear();
    actors.clear();
    size = 0;
    activity = null;
  }
}
