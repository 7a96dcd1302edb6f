package dev.chunkscope.world;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.component.ComponentType;
import dev.chunkscope.component.Struct;
import dev.chunkscope.internal.access.Accessor;
import dev.chunkscope.internal.access.ClassSwitch;
import dev.chunkscope.internal.access.Templates;
import dev.chunkscope.internal.store.StoredType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A component class that games look up often, with what the look-up needs.
 *
 * <p>In {@code world.get(entity, Position.class)} the class is a constant. {@link #of} makes this
 * record a constant too, and with it the accessor, whose code is then compiled into the caller. The
 * Position is never allocated.
 *
 * @param id its place in each archetype's table of columns
 * @param data what reads and writes it, if it is data
 * @param views what opens views of it, if it can be an element
 */
record HotType(int id, @Nullable Accessor data, @Nullable BufferViews views) {
  /** Stands for every other class. No archetype has a column under its id. */
  static final HotType COLD = new HotType(Integer.MAX_VALUE, null, null);

  /** Each one makes finding the later ones slower, where their class is no constant. */
  private static final int MAX_HOT = 64;

  private static final ClassSwitch SWITCH = new ClassSwitch(HotType::always, COLD);
  private static final MethodHandle FIND = SWITCH.function();

  /** Cold classes that were looked up lately. They become hot with the next that does. */
  private static final Set<Class<?>> NOTICED = new LinkedHashSet<>();

  private static final int MAX_NOTICED = 8;

  private static final AtomicInteger IDS = new AtomicInteger();
  private static final ClassValue<HotType> ALL =
      new ClassValue<>() {
        @Override
        protected HotType computeValue(Class<?> type) {
          ComponentType described = ComponentType.of(type);
          Accessor accessor =
              described.struct().map(Struct::size).orElse(0) > 0 ? Accessor.of(type) : null;
          return new HotType(
              IDS.getAndIncrement(),
              described.kind() == ComponentKind.DATA ? accessor : null,
              accessor == null
                  ? null
                  : (BufferViews)
                      Templates.instantiate(
                          Templates.copy(MethodHandles.lookup(), BufferTemplate.class, accessor)));
        }
      };

  /** The look-ups that make a class hot. It rises whenever too many have been. */
  private static volatile long threshold = 1000;

  /** A class as it is now: hot, or {@link #COLD}. */
  static HotType of(Class<?> type) {
    try {
      return (HotType) (Object) FIND.invokeExact(type);
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  /** The id that {@link #of} gives, for an argument that may be a class. */
  static int idOf(Object type) {
    return type instanceof Class<?> declared ? of(declared).id : COLD.id;
  }

  /** A class as a hot type, whether {@link #of} finds it or not. */
  static HotType always(Class<?> type) {
    return ALL.get(type);
  }

  /** As {@link #always}, by the fast way if that finds it. */
  static HotType forView(Class<?> element) {
    HotType hot = of(element);
    return hot.views != null ? hot : always(element);
  }

  /** A view of a buffer or list of this record. */
  @SuppressWarnings("unchecked") // The caller has this record's class as T.
  <T> DynamicBuffer<T> view(BufferAccess access, long cell, Object source) {
    return (DynamicBuffer<T>)
        Objects.requireNonNull(views).open(access, cell, source, access.guard.structure());
  }

  /** Counts a look-up that did not ask whether its class is hot. */
  static void countUnlessHot(Class<?> declared, StoredType type) {
    if (of(declared).id == COLD.id) {
      count(type);
    }
  }

  /** Counts a look-up that found its class cold. */
  static void count(StoredType type) {
    Class<?> declared = type.javaClass;
    long lookups = ++type.coldLookups;
    if (declared != null && lookups == 1) {
      notice(declared);
    } else if (declared != null && lookups >= threshold) {
      type.coldLookups = 0;
      promote(declared);
    }
  }

  /** Lets go of the classes that may be unloaded, such as a mod's, now that a world has closed. */
  static synchronized void release() {
    NOTICED.clear();
    for (Class<?> type : SWITCH.classes()) {
      ClassLoader loader = type.getClassLoader();
      if (loader != null
          && !loader.equals(HotType.class.getClassLoader())
          && !loader.equals(ClassLoader.getSystemClassLoader())) {
        SWITCH.clear();
        return;
      }
    }
  }

  private static synchronized void notice(Class<?> type) {
    if (NOTICED.size() < MAX_NOTICED) {
      NOTICED.add(type);
    }
  }

  private static synchronized void promote(Class<?> type) {
    if (SWITCH.classes().contains(type)) {
      return;
    }
    NOTICED.add(type);
    if (SWITCH.classes().size() + NOTICED.size() > MAX_HOT) {
      NOTICED.retainAll(List.of(type));
    }
    if (SWITCH.classes().size() == MAX_HOT) {
      SWITCH.clear(); // Those that are still in use come back.
      threshold *= 4;
    }
    SWITCH.classes().forEach(NOTICED::remove);
    SWITCH.add(List.copyOf(NOTICED));
    NOTICED.clear();
  }
}
