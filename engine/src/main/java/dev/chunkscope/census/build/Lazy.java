package dev.chunkscope.census.build;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out by the first thread that asks for it. */
final class Lazy<T> {
  private final Supplier<T> supplier;
  private volatile @Nullable T value;

  Lazy(Supplier<T> supplier) {
    this.supplier = supplier;
  }

  /** Two threads may both work it out; they get equal results. */
  T get() {
    T known = value;
    if (known == null) {
      known = supplier.get();
      value = known;
    }
    return known;
  }
}
