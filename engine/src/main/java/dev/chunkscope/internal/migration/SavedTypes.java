package dev.chunkscope.internal.migration;

import dev.chunkscope.component.ComponentType;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import dev.chunkscope.internal.store.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The types of a loaded world that the game has yet to claim with a class or a description. */
public final class SavedTypes implements Types.Claims {
  /**
   * Saved types that are to become one type.
   *
   * @param kept the one of them that can stay as it is, if any
   */
  private record Update(
      ComponentType to,
      String className,
      Optional<StoredType> kept,
      List<Conversion> conversions) {}

  private final Store store;
  private final Migrations migrations;
  private final Set<ClassLoader> lookedInto = new HashSet<>();

  private SavedTypes(Store store, Migrations migrations) {
    this.store = store;
    this.migrations = migrations;
  }

  /**
   * Brings a world that was just loaded up to date with the listed classes, and has it do the same
   * for each class that it meets later.
   *
   * @throws IllegalArgumentException if data would be lost
   */
  public static void install(Store store, Migrations migrations) {
    SavedTypes saved = new SavedTypes(store, migrations);
    saved.claimListed();
    store.types.claims = saved;
  }

  private void claimListed() {
    List<Class<?>> listed =
        migrations.listed().stream().filter(it -> !Types.isBuiltIn(it)).toList();
    Optional<ClassLoader> game =
        listed.stream().map(Class::getClassLoader).filter(it -> it != null).findFirst();
    ClassLoader loader = game.orElse(Thread.currentThread().getContextClassLoader());
    Matching matching = new Matching(store);
    Set<StoredType> removed = new LinkedHashSet<>();
    migrations.removed().forEach(name -> removed.addAll(matching.takeNamed(name, loader)));
    Set<StoredType> taken = new LinkedHashSet<>(removed);
    List<Update> updates = new ArrayList<>();
    matching
        .takeFor(listed, migrations.renames(), true)
        .forEach(
            (declared, earlier) -> {
              taken.addAll(earlier);
              updates.add(plan(ComponentType.of(declared), declared.getName(), earlier));
            });
    applyAndClaim(updates, removed, taken, game);
    listed.forEach(store.types::of);
  }

  @Override
  public void claim(ComponentType wanted) {
    Optional<Class<?>> declared = wanted.declaredBy();
    Matching matching = new Matching(store);
    List<StoredType> earlier =
        declared
            .map(it -> matching.takeFor(List.of(it), Map.of(), false).get(it))
            .orElseGet(() -> matching.takeFor(wanted));
    String className = declared.map(Class::getName).orElse("");
    applyAndClaim(
        earlier.isEmpty() ? List.of() : List.of(plan(wanted, className, earlier)),
        Set.of(),
        Set.copyOf(earlier),
        declared.map(Class::getClassLoader));
  }

  /**
   * Chunks cannot be repacked while a query iterates, which is where a game first uses many of its
   * classes. So its first class, which tells where the others are, has those updated as well.
   */
  private void applyAndClaim(
      List<Update> updates,
      Set<StoredType> removed,
      Set<StoredType> taken,
      Optional<ClassLoader> game) {
    List<Update> all = new ArrayList<>(updates);
    if (game.isPresent() && store.guard.isIdle() && lookedInto.add(game.get())) {
      all.addAll(lookAhead(game.get(), taken));
    }
    List<StoredType> results;
    try {
      results = apply(all, removed);
    } catch (UnfitArchetype unfit) {
      if (all.size() == updates.size()) {
        throw unfit;
      }
      results = apply(updates, removed); // The class at fault is refused when the game uses it.
    }
    for (int i = 0; i < updates.size(); i++) {
      ComponentType description = updates.get(i).to();
      new EnumConstants(store, description).restore(results.get(i));
      store.types.claim(results.get(i), description);
    }
  }

  private List<Update> lookAhead(ClassLoader game, Set<StoredType> taken) {
    ClassFiles files = new ClassFiles(game);
    SavedValues saved = new SavedValues(store);
    List<Update> updates = new ArrayList<>();
    List<StoredType> gone = new ArrayList<>();
    for (StoredType type : store.types.unclaimed()) {
      SavedClass was = new SavedClass(type.className);
      if (taken.contains(type) || type.className.isEmpty()) {
        continue;
      } else if (!was.existsIn(game) && saved.inUse(type)) {
        gone.add(type);
      }
      files
          .describe(was, type.description.name())
          .filter(now -> !now.equals(type.description))
          .flatMap(now -> planIfLossless(now, type))
          .ifPresent(updates::add);
    }
    if (!gone.isEmpty() && lookedInto.size() == 1) {
      System.getLogger("dev.chunkscope")
          .log(
              System.Logger.Level.WARNING,
              ("World \"%s\" was saved with components whose classes are gone: %s. Their data is"
                      + " kept. List a moved class in withTypes, and use withRename or withRemoved"
                      + " for the others.")
                  .formatted(store.name, gone));
    }
    return updates;
  }

  private Optional<Update> planIfLossless(ComponentType now, StoredType type) {
    try {
      return Optional.of(plan(now, type.className, List.of(type)));
    } catch (IllegalArgumentException _) {
      return Optional.empty(); // It is refused when the game uses it.
    }
  }

  private Update plan(ComponentType to, String className, List<StoredType> earlier) {
    EnumConstants constants = new EnumConstants(store, to);
    Optional<StoredType> kept =
        earlier.stream().filter(it -> it.description.equals(to) && constants.cover(it)).findFirst();
    var migration = to.declaredBy().map(migrations.byClass()::get).orElse(null);
    List<Conversion> conversions =
        earlier.stream()
            .filter(type -> !kept.equals(Optional.of(type)))
            .map(type -> Conversion.of(store, type, to, migration))
            .toList();
    return new Update(to, className, kept, conversions);
  }

  /** Returns the type that each update ends in. */
  private List<StoredType> apply(List<Update> updates, Set<StoredType> removed) {
    Set<StoredType> outgoing = new LinkedHashSet<>(removed);
    updates.forEach(update -> update.conversions().forEach(it -> outgoing.add(it.from)));
    if (!outgoing.isEmpty()) {
      beginChange(outgoing);
    }
    List<StoredType> results = new ArrayList<>();
    List<StoredType> added = new ArrayList<>();
    Map<StoredType, Repacking.Replacement> replacements = new LinkedHashMap<>();
    for (Update update : updates) {
      if (update.kept().isEmpty()) {
        added.add(store.types.addUnclaimed(update.to(), update.className()));
      }
      StoredType result = update.kept().orElseGet(added::getLast);
      results.add(result);
      update
          .conversions()
          .forEach(it -> replacements.put(it.from, new Repacking.Replacement(result, it)));
    }
    if (!outgoing.isEmpty()) {
      Repacking repacking = new Repacking(store, outgoing, replacements);
      try {
        repacking.makeArchetypes();
      } catch (IllegalArgumentException refused) {
        forget(Set.copyOf(added));
        throw new UnfitArchetype(outgoing, refused);
      }
      repacking.moveEntities();
      forget(outgoing);
    }
    return results;
  }

  private void beginChange(Set<StoredType> outgoing) {
    if (!store.guard.isIdle()) {
      throw new IllegalStateException(
          ("%s has changed since world \"%s\" was saved, and its chunks cannot be repacked while a"
                  + " query iterates, or from another thread. List it in SnapshotOptions.withTypes.")
              .formatted(outgoing.iterator().next(), store.name));
    }
    store.guard.beginChange();
  }

  /** Takes types that no entity has out of the world, with their archetypes. */
  private void forget(Set<StoredType> types) {
    List<StoredType> columns = new ArrayList<>(types);
    types.stream().map(type -> type.metaTwin).filter(it -> it != null).forEach(columns::add);
    store.archetypes.drop(archetype -> !Collections.disjoint(columns, List.of(archetype.types)));
    types.forEach(store.types::remove);
  }

  /** The new types make an archetype that cannot exist. Nothing has changed. */
  private static final class UnfitArchetype extends IllegalArgumentException {
    UnfitArchetype(Set<StoredType> changed, IllegalArgumentException cause) {
      super("Cannot load the changed components " + changed + ". " + cause.getMessage(), cause);
    }
  }
}
