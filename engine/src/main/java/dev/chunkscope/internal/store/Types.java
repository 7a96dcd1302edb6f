package dev.chunkscope.internal.store;

import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Accessor;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The component types of a world, by name and by class. */
public final class Types {
  private final SharedValues shared;
  private final Map<String, StoredType> byName = new LinkedHashMap<>();

  /** Replaced, never changed, so that parallel workers can read it without a lock. */
  private volatile IdentityHashMap<Class<?>, StoredType> byClass = new IdentityHashMap<>();

  /** What every meta entity has. It has no name here, so a game may have a type called the same. */
  public final StoredType chunkHeader =
      new StoredType(
          ComponentType.described(
              TypeData.CHUNK_HEADER.name(),
              ComponentKind.DATA,
              Struct.ofSize(TypeData.CHUNK_HEADER.size().getAsInt())),
          TypeData.CHUNK_HEADER.name(),
          "");

  Types(SharedValues shared) {
    this.shared = shared;
  }

  public StoredType of(Class<?> declared) {
    StoredType known = byClass.get(declared);
    return known != null ? known : bind(declared);
  }

  public synchronized StoredType of(ComponentType description) {
    StoredType known = byName.get(description.name());
    if (known == null) {
      return register(description, description.name(), "");
    }
    if (!known.description.equals(description)) {
      throw mismatch(known, description);
    }
    return known;
  }

  /** The type of anything that a caller may pass as a component: a value, class or description. */
  public StoredType ofComponent(Object component) {
    Object key = keyOf(component);
    return key instanceof Class<?> declared ? of(declared) : of((ComponentType) key);
  }

  /** The class or description that a component argument stands for. */
  public static Object keyOf(Object component) {
    if (component instanceof Class || component instanceof ComponentType) {
      return component;
    }
    if (component instanceof RuntimeValue value) {
      return value.type();
    }
    return Objects.requireNonNull(component, "A component cannot be null.").getClass();
  }

  /** Whether a component argument names a type and gives no value. */
  public static boolean isBare(Object component) {
    return component instanceof Class || component instanceof ComponentType;
  }

  /** Adds a type under a name that is not taken. */
  public StoredType register(ComponentType description, String name, String className) {
    StoredType type = new StoredType(description, name, className);
    if (byName.putIfAbsent(name, type) != null) {
      throw new IllegalArgumentException("Two component types are called " + name + ".");
    }
    return type;
  }

  /** All types, in the order in which the world met them. */
  public Collection<StoredType> all() {
    return byName.values();
  }

  /** Whether a type is the given built-in one, whether it came as a class or a description. */
  public static boolean is(StoredType type, Class<?> builtIn) {
    return type.name.equals(builtIn.getSimpleName())
        && type.description.equals(ComponentType.of(builtIn));
  }

  private synchronized StoredType bind(Class<?> declared) {
    StoredType raced = byClass.get(declared);
    if (raced != null) {
      return raced;
    }
    ComponentType description = ComponentType.of(declared);
    Accessor accessor = description.struct().isPresent() ? Accessor.of(declared) : null;
    StoredType type = byName.getOrDefault(declared.getName(), byName.get(description.name()));
    if (type == null) {
      type = register(description, description.name(), declared.getName());
    } else if (type.javaClass != null) {
      type = register(description, declared.getName(), declared.getName());
    } else if (!type.description.equals(description)) {
      throw mismatch(type, description);
    }
    if (accessor != null) {
      StoredType bound = type;
      shared.convertAll(type, value -> bound.runtimeAccessor.convert(value, accessor));
      type.accessor = accessor;
    }
    type.javaClass = declared;
    type.className = declared.getName();
    IdentityHashMap<Class<?>, StoredType> grown = new IdentityHashMap<>(byClass);
    grown.put(declared, type);
    byClass = grown;
    return type;
  }

  private static IllegalArgumentException mismatch(StoredType known, ComponentType given) {
    return new IllegalArgumentException(
        ("Component %s has changed: this world holds it as %s, but it is now %s. Use the"
                + " declaration that the world was made with, or give the new one another name.")
            .formatted(known.name, known.description, given));
  }
}
