package dev.chunkscope.internal.migration;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.store.Chunk;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What becomes of the values of one saved type, in the type that takes its place. */
final class Conversion {
  final StoredType from;
  final ComponentType to;
  private final Store store;
  private final SavedValues saved;
  private final Function<Object, Optional<Object>> rule;

  /** Whether the game's migration is the rule, so that the game has accepted what is left out. */
  private final boolean migrates;

  /** What several entities hold is converted once, and so stays one value. */
  private final IdentityHashMap<Object, Optional<Object>> converted = new IdentityHashMap<>();

  private Conversion(
      Store store,
      StoredType from,
      ComponentType to,
      Function<Object, Optional<Object>> rule,
      boolean migrates) {
    this.store = store;
    this.from = from;
    this.to = to;
    this.rule = rule;
    this.migrates = migrates;
    saved = new SavedValues(store);
  }

  /**
   * The conversion by the game's migration, if the type's name or fields have changed or there is
   * no other way. Otherwise the one that loses nothing.
   *
   * @throws IllegalArgumentException if there is neither
   */
  static Conversion of(
      Store store,
      StoredType from,
      ComponentType to,
      @Nullable Function<RuntimeValue, ? extends @Nullable Object> migration) {
    ComponentType was = from.description;
    if (!new SavedValues(store).inUse(from)) {
      return new Conversion(store, from, to, _ -> Optional.empty(), false);
    }
    if (was.kind() == ComponentKind.BUFFER && to.kind() != ComponentKind.BUFFER) {
      throw refusal(from, to, "a buffer cannot become one value", "Give the new type another name");
    }
    if (migration == null || (was.name().equals(to.name()) && was.struct().equals(to.struct()))) {
      try {
        return new Conversion(store, from, to, losslessRule(store, was, to), false).checked();
      } catch (DataLoss loss) {
        if (migration == null) {
          throw refusal(
              from,
              to,
              String.valueOf(loss.getMessage()),
              "Say what becomes of the saved values with SnapshotOptions.withMigration");
        }
      }
    }
    return new Conversion(store, from, to, ruleOf(migration, from, to), true).checked();
  }

  /** An entity's component in the new type; empty if the entity goes without it. */
  Optional<List<Object>> apply(Chunk chunk, int column, int slot) {
    boolean off = !to.enableable() && !chunk.isEnabled(column, slot);
    if (off || (chunk.archetype.isDestroyed && !to.cleanup())) {
      if (!migrates) {
        throw new DataLoss(
            off ? "some entities have it switched off" : "destroyed entities still wait for it");
      }
      return Optional.empty();
    }
    boolean buffer = to.kind() == ComponentKind.BUFFER;
    if (buffer && from.kind == ComponentKind.TAG && !migrates) {
      return Optional.of(List.of());
    }
    List<Object> before = saved.read(chunk, column, slot);
    if (before.isEmpty() && !buffer && to.kind() != ComponentKind.MANAGED && !migrates) {
      throw new DataLoss("some entities have it without an object");
    }
    List<Object> after = apply(before);
    boolean stays = buffer || (before.isEmpty() && to.kind() == ComponentKind.MANAGED);
    return stays || !after.isEmpty() ? Optional.of(after) : Optional.empty();
  }

  /** Values in the new type, without those that the migration drops. */
  List<Object> apply(List<Object> values) {
    boolean held = from.kind == ComponentKind.SHARED || from.kind == ComponentKind.MANAGED;
    List<Object> results = new ArrayList<>(values.size());
    for (Object value : values) {
      (held ? converted.computeIfAbsent(value, rule) : rule.apply(value)).ifPresent(results::add);
    }
    return results;
  }

  /** Finds what would be lost while nothing has changed yet. The game's code is not tried. */
  private Conversion checked() {
    List<Long> lists = saved.listsOf(from);
    if (!lists.isEmpty() && to.struct().filter(struct -> struct.size() > 0).isEmpty()) {
      throw refusal(from, to, "native lists hold it", "Keep it a record of plain data");
    }
    if (!migrates) {
      saved.forEach(from, this::apply);
      lists.forEach(handle -> apply(saved.read(store.lists.get(handle))));
    }
    return this;
  }

  private static Function<Object, Optional<Object>> losslessRule(
      Store store, ComponentType was, ComponentType to) {
    if (was.struct().isPresent() != to.struct().isPresent()) {
      throw new DataLoss("only one of the two is plain data");
    }
    FieldMapping fields =
        to.struct()
            .map(struct -> new FieldMapping(was.struct().orElseThrow(), struct))
            .orElse(null);
    EnumConstants constants = new EnumConstants(store, to);
    return value -> {
      if (!(value instanceof RuntimeValue given)) {
        return Optional.of(value);
      } else if (fields != null && !given.isStandIn()) {
        return Optional.of(RuntimeValue.of(to, fields.apply(given.bytes())));
      } else if (fields != null && to.kind() != ComponentKind.SHARED) {
        throw new DataLoss("only the text of " + given + " was saved");
      }
      return Optional.of(constants.find(given).orElseGet(() -> standIn(store, given, to)));
    };
  }

  private static Object standIn(Store store, RuntimeValue earlier, ComponentType to) {
    RuntimeValue standIn = RuntimeValue.standIn(to, earlier.toString());
    Object content = store.undecoded.get(earlier);
    if (content != null) {
      store.undecoded.put(standIn, content);
    }
    return standIn;
  }

  private static Function<Object, Optional<Object>> ruleOf(
      Function<RuntimeValue, ? extends @Nullable Object> migration,
      StoredType from,
      ComponentType to) {
    Accessor asBytes = Accessor.of(to);
    return value -> {
      RuntimeValue old = from.toRuntime(value);
      try {
        Object result = migration.apply(old);
        return result == null || to.struct().isEmpty()
            ? Optional.ofNullable(result)
            : Optional.of(Accessor.of(result.getClass()).convert(result, asBytes));
      } catch (RuntimeException failure) {
        throw new IllegalArgumentException(
            "The migration to %s failed on %s: %s".formatted(to.name(), old, failure), failure);
      }
    };
  }

  private static IllegalArgumentException refusal(
      StoredType from, ComponentType to, String why, String advice) {
    return new IllegalArgumentException(
        "Component %s has changed, and data would be lost: %s. It was saved as %s, and is now %s. %s."
            .formatted(from.name, why, from.description, to, advice));
  }
}
