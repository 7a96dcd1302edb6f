package dev.chunkscope.internal.migration;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.internal.store.Store;
import dev.chunkscope.internal.store.StoredType;
import java.util.List;
import java.util.Optional;

/** Turns stand-ins back into the constants of an enum that is a shared or managed component. */
public final class EnumConstants {
  /** What a snapshot holds of a constant, until the world meets its enum. */
  public record Saved(String name) {}

  private final Store store;
  private final boolean isEnum;
  private final List<Object> constants;

  /** For a type that is no enum, or whose class is not known, this finds nothing. */
  EnumConstants(Store store, ComponentType type) {
    this.store = store;
    Optional<Class<?>> declared = type.declaredBy().filter(Class::isEnum);
    isEnum = declared.isPresent();
    constants = declared.map(it -> List.<Object>of(it.getEnumConstants())).orElse(List.of());
  }

  /**
   * The constant that a stand-in is for. Format 1 has only its text.
   *
   * @throws DataLoss if the enum no longer has it
   */
  Optional<Object> find(RuntimeValue standIn) {
    Object content = store.undecoded.get(standIn);
    if (isEnum && content instanceof Saved(String name)) {
      return Optional.of(
          constants.stream()
              .filter(constant -> ((Enum<?>) constant).name().equals(name))
              .findFirst()
              .orElseThrow(() -> new DataLoss("the constant " + name + " is gone")));
    }
    List<Object> alike =
        constants.stream().filter(it -> it.toString().equals(standIn.toString())).toList();
    return content == null && alike.size() == 1 ? Optional.of(alike.getFirst()) : Optional.empty();
  }

  /** Whether the enum still has every constant that entities hold. */
  boolean cover(StoredType type) {
    try {
      if (isEnum) {
        SavedValues saved = new SavedValues(store);
        saved.forEach(
            type, (chunk, at, slot) -> saved.read(chunk, at, slot).forEach(this::restored));
      }
      return true;
    } catch (DataLoss _) {
      return false;
    }
  }

  /** Puts the constants in their stand-ins' places. No entity moves. */
  void restore(StoredType type) {
    if (isEnum && type.kind == ComponentKind.SHARED) {
      store.shared.convertAll(type, this::restored);
    } else if (isEnum) {
      new SavedValues(store)
          .forEach(
              type,
              (chunk, column, slot) -> {
                int held = chunk.managedSlot(column, slot);
                if (store.managed.get(held) instanceof RuntimeValue standIn) {
                  store.managed.release(held);
                  chunk.setManagedSlot(column, slot, store.managed.add(restored(standIn)));
                }
              });
    }
  }

  private Object restored(Object value) {
    return value instanceof RuntimeValue standIn ? find(standIn).orElse(value) : value;
  }
}
