package dev.chunkscope.internal.store;

import dev.chunkscope.component.CompanionLink;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Destroyed;
import dev.chunkscope.component.Disabled;
import dev.chunkscope.component.LinkedEntity;
import dev.chunkscope.component.LocalToWorld;
import dev.chunkscope.component.OmitLinks;
import dev.chunkscope.component.Prefab;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's own component classes. A game's class of the same name is none of them. */
final class BuiltIns {
  /**
   * A description without a class can stand for these. This list must not grow: a game's described
   * type would take on a role that it never had.
   */
  private static final List<Class<?>> DESCRIBABLE =
      List.of(
          Prefab.class,
          Disabled.class,
          LinkedEntity.class,
          CompanionLink.class,
          LocalToWorld.class);

  static final List<Class<?>> ALL =
      Stream.concat(DESCRIBABLE.stream(), Stream.of(Destroyed.class, OmitLinks.class)).toList();

  private BuiltIns() {}

  /** The built-in class that a type is, if any. The class name is empty if it has no class. */
  static @Nullable Class<?> of(ComponentType description, String className) {
    for (Class<?> builtIn : className.isEmpty() ? DESCRIBABLE : ALL) {
      if ((className.isEmpty() || className.equals(builtIn.getName()))
          && description.equals(ComponentType.of(builtIn))) {
        return builtIn;
      }
    }
    return null;
  }
}
