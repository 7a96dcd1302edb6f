package dev.chunkscope.iteration;

/**
 * One component of all entities of the chunk that a query is visiting. It is valid only during that
 * visit.
 *
 * @param <T> the component
 */
public interface Column<T> {
  /** The value in a slot. */
  T get(int slot);

  /** Writes the value in a slot. The column must have been taken for writing. */
  void set(int slot, T value);
}
