package dev.chunkscope.internal.migration;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Hands the saved types that are still unclaimed to the classes whose data they hold. */
final class Matching {
  private final SavedValues saved;
  private final List<StoredType> free;

  Matching(Store store) {
    saved = new SavedValues(store);
    free = new ArrayList<>(store.types.unclaimed());
  }

  /** Takes the types that a game means by a name. */
  List<StoredType> takeNamed(String name, @Nullable ClassLoader loader) {
    List<StoredType> found =
        free.stream()
            .filter(
                type ->
                    new SavedClass(type.className).isMeantBy(name, loader)
                        || (type.description.name().equals(name)
                            && !new SavedClass(type.className).existsIn(loader)))
            .toList();
    free.removeAll(found);
    return found;
  }

  /** Takes the type for a description, of those that were saved without a class. */
  List<StoredType> takeFor(ComponentType wanted) {
    return free.stream()
        .filter(type -> type.className.isEmpty() && type.description.name().equals(wanted.name()))
        .toList();
  }

  /**
   * Takes the types of several classes. The surer ways of matching go first, for all of them.
   *
   * @param listed whether the game named the classes for this load, which lets a namesake do
   */
  Map<Class<?>, List<StoredType>> takeFor(
      List<Class<?>> classes, Map<String, Class<?>> renames, boolean listed) {
    Map<Class<?>, List<StoredType>> found = new LinkedHashMap<>();
    classes.forEach(declared -> found.put(declared, new ArrayList<>()));
    List<String> savedClasses = free.stream().map(type -> type.className).toList();
    renames.forEach(
        (name, now) -> {
          // A save that has the new class was made after the rename.
          if (!savedClasses.contains(now.getName())) {
            found
                .computeIfAbsent(now, _ -> new ArrayList<>())
                .addAll(takeNamed(name, now.getClassLoader()));
          }
        });
    found.forEach(
        (declared, types) ->
            types.addAll(
                take(
                    declared,
                    (it, type) ->
                        type.className.equals(it.getName())
                            || new SavedClass(type.className).isBodyOf(it))));
    takeNamesakes(found, (it, type) -> hasMoved(type, it) && (listed || isGone(type, it)));
    takeNamesakes(found, (it, type) -> listed || (isGone(type, it) && !hasCloserHeir(type, it)));
    found.forEach(
        (declared, types) -> {
          if (types.isEmpty()) {
            refuseIfRenamed(declared, listed);
          }
        });
    return found;
  }

  private void takeNamesakes(
      Map<Class<?>, List<StoredType>> found, BiPredicate<Class<?>, StoredType> test) {
    found.forEach(
        (declared, types) -> {
          if (types.isEmpty()) {
            String name = ComponentType.of(declared).name();
            types.addAll(
                take(
                    declared,
                    (it, type) -> type.description.name().equals(name) && test.test(it, type)));
            if (types.stream().filter(saved::inUse).count() > 1) {
              throw new IllegalArgumentException(
                  "%s could be any of the saved types %s. Name one with SnapshotOptions.withRename."
                      .formatted(declared.getName(), types));
            }
          }
        });
  }

  private List<StoredType> take(Class<?> declared, BiPredicate<Class<?>, StoredType> test) {
    List<StoredType> taken = free.stream().filter(type -> test.test(declared, type)).toList();
    free.removeAll(taken);
    return taken;
  }

  /**
   * A class that is new to the save, and looks just like one that is gone, would otherwise match
   * nothing without a word. All tags look alike, so those count only if the game listed its types.
   */
  private void refuseIfRenamed(Class<?> declared, boolean listed) {
    ComponentType now = ComponentType.of(declared);
    for (StoredType type : free) {
      SavedClass was = new SavedClass(type.className);
      boolean telling = now.struct().isPresent() && (listed || now.kind() != ComponentKind.TAG);
      if (telling
          && type.kind == now.kind()
          && type.description.struct().equals(now.struct())
          && !type.className.isEmpty()
          && (listed || was.movedBeside(declared).equals(was))
          && isGone(type, declared)
          && !hasCloserHeir(type, declared)
          && saved.inUse(type)) {
        throw new IllegalArgumentException(
            ("The saved component %1$s has no class any more, and the new %2$s has the same fields."
                    + " If it was renamed, load with withRename(\"%1$s\", %2$s.class). If its data"
                    + " can go, load with withRemoved(\"%1$s\").")
                .formatted(type.name, now.name()));
      }
    }
  }

  private static boolean isGone(StoredType type, Class<?> declared) {
    return !new SavedClass(type.className).existsBeside(declared);
  }

  /** Whether only the package differs, and not the classes that it is nested in. */
  private static boolean hasMoved(StoredType type, Class<?> declared) {
    return new SavedClass(type.className).movedBeside(declared).name().equals(declared.getName());
  }

  private static boolean hasCloserHeir(StoredType type, Class<?> declared) {
    return new SavedClass(type.className).movedBeside(declared).existsBeside(declared);
  }
}
