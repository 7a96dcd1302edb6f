package dev.chunkscope.internal.store;

import dev.chunkscope.census.Activity;
import java.util.AbstractCollection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/** The activity of the most recent frames, oldest first. */
public final class RecentFrames extends AbstractCollection<Activity> {
  /** How many frames a census's activity covers. */
  static final int MAX_FRAMES = 60;

  private final Deque<FrameLog> frames = new ArrayDeque<>();

  /** Takes the log of a frame that has ended, and returns an empty one for the next. */
  FrameLog exchange(FrameLog ended) {
    frames.add(ended);
    FrameLog next = frames.size() > MAX_FRAMES ? frames.remove() : new FrameLog();
    next.clear();
    return next;
  }

  /** Adds a frame that was loaded. */
  @Override
  public boolean add(Activity frame) {
    return frames.add(new FrameLog(frame));
  }

  /** The frame that ended last. */
  public Activity last() {
    return frames.getLast().activity();
  }

  @Override
  public Iterator<Activity> iterator() {
    return frames.stream().map(FrameLog::activity).iterator();
  }

  @Override
  public int size() {
    return frames.size();
  }
}
