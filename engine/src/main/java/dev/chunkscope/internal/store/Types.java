package dev.chunkscope.internal.store;

import dev.chunkscope.census.build.TypeData;
import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.RuntimeValue;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Accessor;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The component types of a world. A class is a type of its own, whatever it is called. A
 * description without a class is the type that has its name and layout.
 */
public final class Types {
  /** Knows which of a loaded world's types belong to which class. */
  public interface Claims {
    /** Calls {@link Types#claim} for the type that holds this one's saved data, if any does. */
    void claim(ComponentType wanted);
  }

  private final SharedValues shared;
  private final TypeNames names;
  private final Set<StoredType> all = new LinkedHashSet<>();
  private final Set<StoredType> unclaimed = new LinkedHashSet<>();

  /** Under its own description, and its class's. Those of namesakes can be equal. */
  private final IdentityHashMap<ComponentType, StoredType> byDescription = new IdentityHashMap<>();

  /** Replaced, never changed, so that parallel workers can read it without a lock. */
  private volatile IdentityHashMap<Class<?>, StoredType> byClass = new IdentityHashMap<>();

  /** Set in a loaded world. Meeting a type there can move entities. */
  public @Nullable Claims claims;

  /** What every meta entity has. It has no name here, so a game may have a type called the same. */
  public final StoredType chunkHeader =
      new StoredType(
          ComponentType.described(
              TypeData.CHUNK_HEADER.name(),
              ComponentKind.DATA,
              Struct.ofSize(TypeData.CHUNK_HEADER.size().getAsInt())),
          "");

  /**
   * @param renamed told of each type whose name changes
   */
  Types(SharedValues shared, Consumer<StoredType> renamed) {
    this.shared = shared;
    names = new TypeNames(renamed);
    chunkHeader.info = TypeData.CHUNK_HEADER;
  }

  public StoredType of(Class<?> declared) {
    StoredType known = byClass.get(declared);
    return known != null ? known : bind(declared);
  }

  public synchronized StoredType of(ComponentType description) {
    StoredType known = byDescription.get(description);
    Class<?> declared = description.declaredBy().orElse(null);
    // A class's type is still unclaimed if its entities were only partly repacked.
    if (known != null && (declared == null || !unclaimed.contains(known))) {
      return known;
    }
    Class<?> builtIn = BuiltIns.of(description, declared == null ? "" : declared.getName());
    if (builtIn != null) {
      return ofBuiltIn(builtIn);
    }
    return declared == null ? ofDescribed(description) : ofDeclared(description, declared);
  }

  /** The type of anything that a caller may pass as a component: a value, class or description. */
  public StoredType ofComponent(Object component) {
    Object key = keyOf(component);
    return key instanceof Class<?> declared ? of(declared) : of((ComponentType) key);
  }

  /** The class or description that a component argument stands for. */
  public static Object keyOf(Object component) {
    if (isBare(Objects.requireNonNull(component, "A component cannot be null."))) {
      return component;
    }
    if (component instanceof RuntimeValue value) {
      return value.type();
    }
    // A constant with a body has a class of its own.
    return component instanceof Enum<?> it ? it.getDeclaringClass() : component.getClass();
  }

  /** Whether a component argument names a type and gives no value. */
  public static boolean isBare(Object component) {
    return component instanceof Class || component instanceof ComponentType;
  }

  /** Whether a type is the given built-in one. */
  public static boolean is(StoredType type, Class<?> builtIn) {
    return type.builtIn == builtIn;
  }

  public static boolean isBuiltIn(Class<?> declared) {
    return BuiltIns.ALL.contains(declared);
  }

  /** All types, in the order in which the world met them. */
  public Collection<StoredType> all() {
    return all;
  }

  /** The loaded types that the game has not used yet. */
  public List<StoredType> unclaimed() {
    return List.copyOf(unclaimed);
  }

  /** Adds a type that was loaded, for the game to claim. The engine's own need no claim. */
  public StoredType addUnclaimed(ComponentType description, String className) {
    StoredType type = add(description, className);
    if (type.builtIn == null) {
      unclaimed.add(type);
    }
    return type;
  }

  /** Makes a type that of an equal description, and of the class that declares it. */
  public void claim(StoredType type, ComponentType description) {
    unclaimed.remove(type);
    Optional<Class<?>> declared = description.declaredBy();
    if (declared.isPresent()) {
      byDescription.put(description, type);
      type.className = declared.get().getName();
      names.update(type);
    }
  }

  /** Forgets an unclaimed type that no archetype or list has. */
  public void remove(StoredType type) {
    all.remove(type);
    unclaimed.remove(type);
    byDescription.remove(type.description, type);
    names.remove(type);
  }

  private StoredType ofBuiltIn(Class<?> builtIn) {
    ComponentType description = ComponentType.of(builtIn);
    StoredType type =
        namesake(description, it -> it.builtIn == builtIn)
            .orElseGet(() -> add(description, builtIn.getName()));
    claim(type, description);
    return type;
  }

  private StoredType ofDescribed(ComponentType description) {
    Predicate<StoredType> equal = it -> it.builtIn == null && it.description.equals(description);
    if (claims != null
        && namesake(description, it -> isClassless(it) && !unclaimed.contains(it)).isEmpty()) {
      claims.claim(description);
    }
    return namesake(description, equal)
        .orElseGet(
            () -> {
              refuseIfAny(namesake(description, it -> it.builtIn == null), description);
              return add(description, "");
            });
  }

  private StoredType ofDeclared(ComponentType description, Class<?> declared) {
    if (claims != null) {
      claims.claim(description);
    }
    StoredType type = byDescription.get(description);
    if (type == null) {
      Optional<StoredType> described = namesake(description, Types::isClassless);
      refuseIfAny(described.filter(it -> !it.description.equals(description)), description);
      type = described.orElseGet(() -> add(description, declared.getName()));
      claim(type, description);
    }
    return type;
  }

  private Optional<StoredType> namesake(ComponentType description, Predicate<StoredType> test) {
    for (StoredType type : names.declaredAs(description.name())) {
      if (test.test(type)) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  private static boolean isClassless(StoredType type) {
    return type.className.isEmpty();
  }

  private StoredType add(ComponentType description, String className) {
    StoredType type = new StoredType(description, className);
    all.add(type);
    byDescription.put(description, type);
    names.add(type);
    return type;
  }

  private synchronized StoredType bind(Class<?> declared) {
    StoredType raced = byClass.get(declared);
    if (raced != null) {
      return raced;
    }
    Class<?> outer = declared.getSuperclass();
    StoredType type = outer != null && outer.isEnum() ? of(outer) : attach(declared);
    IdentityHashMap<Class<?>, StoredType> grown = new IdentityHashMap<>(byClass);
    grown.put(declared, type);
    byClass = grown;
    return type;
  }

  /** Has a class's type read and write its values as that class from now on. */
  private StoredType attach(Class<?> declared) {
    ComponentType description = ComponentType.of(declared);
    Accessor accessor = description.struct().isPresent() ? Accessor.of(declared) : null;
    StoredType type = of(description);
    if (accessor != null) {
      shared.convertAll(
          type, value -> value.isStandIn() ? value : type.runtimeAccessor.convert(value, accessor));
      type.accessor = accessor;
    }
    type.javaClass = declared;
    return type;
  }

  private static void refuseIfAny(Optional<StoredType> different, ComponentType given) {
    if (different.isPresent()) {
      throw new IllegalArgumentException(
          ("Component %s has changed: this world holds it as %s, but it is now %s. Use the"
                  + " declaration that the world was made with, or give the new one another name.")
              .formatted(different.get().name, different.get().description, given));
    }
  }
}
