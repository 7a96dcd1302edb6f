package dev.chunkscope.internal.change;

import dev.chunkscope.component.Destroyed;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds the mistakes that the types of a call's arguments show, when its plan is made. */
final class Mistakes {
  private final Set<Class<?>> warnedOf = new HashSet<>();

  void checkAdded(Argument.Key[] keys, StoredType[] types) {
    if (new HashSet<>(Arrays.asList(types)).size() < types.length) {
      throw new IllegalArgumentException(
          "An entity has each component type once, but these were given: %s. Use a buffer for several."
              .formatted(Arrays.toString(types)));
    }
    checkNoMarker(types);
    for (Argument.Key key : keys) {
      if (key.type() instanceof Class<?> given) {
        warnIfUnlikely(given);
      }
    }
  }

  static void checkNoMarker(StoredType[] types) {
    for (StoredType type : types) {
      if (Types.is(type, Destroyed.class)) {
        throw new IllegalArgumentException(
            "Only the world adds and removes Destroyed. Destroy an entity to get the tag, and remove"
                + " its cleanup components to end it.");
      }
    }
  }

  /** Any class may be a component, so these cannot be refused. */
  private void warnIfUnlikely(Class<?> given) {
    boolean number = Number.class.isAssignableFrom(given);
    boolean several =
        given.isArray()
            || Collection.class.isAssignableFrom(given)
            || Map.class.isAssignableFrom(given);
    boolean games = given.getClassLoader() != null && !given.isArray();
    if ((number || several) && !games && warnedOf.add(given)) {
      System.getLogger("dev.chunkscope")
          .log(
              System.Logger.Level.WARNING,
              "An entity was given a %s as a component. %s If you meant it, wrap it in a class of your own."
                  .formatted(
                      given.getTypeName(),
                      number
                          ? "To make several entities, call createMany(count, components)."
                          : "To give it several components, pass each, or an Object[] of them."));
    }
  }
}
