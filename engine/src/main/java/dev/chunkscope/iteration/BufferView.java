package dev.chunkscope.iteration;

import java.util.List;

/**
 * What can be done with a dynamic buffer. A {@link Row} gives one, and every {@code DynamicBuffer}
 * is one. It is valid on the thread that opened it, until the next structural change.
 *
 * @param <T> the element
 */
public interface BufferView<T> extends Iterable<T> {
  /** The number of elements. */
  int size();

  /** Whether there are no elements. */
  boolean isEmpty();

  /** The number of elements that fit without moving them. */
  int capacity();

  /** Whether the elements have left the chunk. */
  boolean isSpilled();

  /** One element. */
  T get(int index);

  /** Replaces one element. */
  void set(int index, T value);

  /** Appends an element, and returns this buffer. */
  BufferView<T> add(T value);

  /** Removes one element, and moves those after it up. */
  void remove(int index);

  /** Drops the elements from {@code size} on, and keeps the capacity. */
  void truncate(int size);

  /** Drops all elements, and keeps the capacity. */
  void clear();

  /** Makes room for this many elements, as the world's buffer policy says. */
  void ensureCapacity(int capacity);

  /** Gives up the spare capacity of a spilled buffer, as the world's buffer policy says. */
  void trimExcess();

  /** A copy of the elements. */
  List<T> toList();
}
