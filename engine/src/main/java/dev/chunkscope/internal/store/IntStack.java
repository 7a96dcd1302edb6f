package dev.chunkscope.internal.store;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A stack of ints: the free list of every table here. */
public final class IntStack {
  private int[] items = new int[16];
  private int size;

  public void push(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  public int pop() {
    return items[--size];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** The item at a height, from the bottom. */
  public int get(int height) {
    return items[height];
  }

  /** The items, from the bottom. */
  IntStream stream() {
    return Arrays.stream(items, 0, size);
  }

  void clear() {
    size = 0;
  }
}
