package dev.chunkscope.internal.migration;

import dev.chunkscope.component.RuntimeValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game says about its classes when it loads a world.
 *
 * @param listed the classes to match during the load
 * @param renames by a saved type's name, the class that has taken its place
 * @param byClass what makes a class's values from saved ones
 * @param removed the names of saved types whose data is not wanted
 */
public record Migrations(
    List<Class<?>> listed,
    Map<String, Class<?>> renames,
    Map<Class<?>, Function<RuntimeValue, ? extends @Nullable Object>> byClass,
    List<String> removed) {

  public static final Migrations NONE = new Migrations(List.of(), Map.of(), Map.of(), List.of());

  /** Whether the game says that a saved class has been renamed to this one. */
  public boolean renames(SavedClass saved, Class<?> now) {
    return renames.entrySet().stream()
        .anyMatch(it -> it.getValue() == now && saved.isMeantBy(it.getKey(), now.getClassLoader()));
  }

  /** Whether the game lists this namesake of a saved class, and not that class. */
  public boolean listsInPlaceOf(SavedClass saved, Class<?> now) {
    return listed.contains(now)
        && saved.simpleName().equals(now.getSimpleName())
        && listed.stream().noneMatch(it -> it.getName().equals(saved.name()));
  }

  public Migrations withListed(Class<?>... classes) {
    List<Class<?>> all = Stream.concat(listed.stream(), Stream.of(classes)).distinct().toList();
    return new Migrations(all, renames, byClass, removed);
  }

  public Migrations withRename(String savedName, Class<?> now) {
    Map<String, Class<?>> all = new LinkedHashMap<>(renames);
    all.put(savedName, now);
    return new Migrations(listed, all, byClass, removed).withListed(now);
  }

  public Migrations withMigration(
      Class<?> now, Function<RuntimeValue, ? extends @Nullable Object> migration) {
    var all = new LinkedHashMap<>(byClass);
    all.put(now, migration);
    return new Migrations(listed, renames, all, removed).withListed(now);
  }

  public Migrations withRemoved(String savedName) {
    List<String> all = Stream.concat(removed.stream(), Stream.of(savedName)).toList();
    return new Migrations(listed, renames, byClass, all);
  }
}
