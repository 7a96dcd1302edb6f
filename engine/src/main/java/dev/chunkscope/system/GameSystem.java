package dev.chunkscope.system;

/** One step of a frame's work, such as moving everything that has a velocity. */
@FunctionalInterface
public interface GameSystem {
  /** Does the work of one frame. */
  void update(Frame frame);
}
