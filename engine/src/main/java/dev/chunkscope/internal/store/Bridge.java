package dev.chunkscope.internal.store;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the engine's packages reach the store behind a world, which no public method gives away. */
public final class Bridge {
  private static @Nullable Function<Object, Store> opener;

  private Bridge() {}

  /** Called once, when the world class is initialised, which is before any world exists. */
  public static void install(Function<Object, Store> storeOfWorld) {
    opener = storeOfWorld;
  }

  public static Store storeOf(Object world) {
    return Objects.requireNonNull(opener).apply(world);
  }
}
