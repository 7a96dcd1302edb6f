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
import java.lang.invoke.MethodType;
import java.util.Objects;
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
 * @param newView the constructor of its {@link BufferTemplate}, if it can be an element
 */
record HotType(int id, @Nullable Accessor data, @Nullable MethodHandle newView) {
  /** Stands for every other class. No archetype has a column under its id. */
  static final HotType COLD = new HotType(Integer.MAX_VALUE, null, null);

  /** Each one makes finding the later ones slower, where their class is no constant. */
  private static final int MAX_HOT = 64;

  private static final MethodType VIEW =
      MethodType.methodType(
          DynamicBuffer.class, BufferAccess.class, long.class, Object.class, long.class);
  private static final ClassSwitch SWITCH = new ClassSwitch(COLD);
  private static final MethodHandle FIND = SWITCH.function();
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
                  : Templates.constructor(
                      MethodHandles.lookup(), BufferTemplate.class, VIEW, accessor));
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
    return hot.newView != null ? hot : always(element);
  }

  /** A view of a buffer or list of this record. */
  @SuppressWarnings("unchecked") // The caller has this record's class as T.
  <T> DynamicBuffer<T> view(BufferAccess access, long cell, Object source) {
    try {
      return (DynamicBuffer<T>)
          Objects.requireNonNull(newView)
              .invokeExact(access, cell, source, access.store.guard.structure());
    } catch (Throwable thrown) {
      throw Templates.unchecked(thrown);
    }
  }

  /** Counts a look-up that did not ask whether its class is hot. */
  static void countUnlessHot(Class<?> declared, StoredType type) {
    if (of(declared).id == COLD.id) {
      count(type);
    }
  }

  /** Counts a look-up that found its class cold. */
  static void count(StoredType type) {
    if (++type.coldLookups >= threshold && type.javaClass != null) {
      type.coldLookups = 0;
      promote(type.javaClass);
    }
  }

  /** Lets go of the classes that may be unloaded, such as a mod's, now that a world has closed. */
  static synchronized void release() {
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

  private static synchronized void promote(Class<?> type) {
    if (SWITCH.classes().contains(type)) {
      return;
    }
    if (SWITCH.classes().size() == MAX_HOT) {
      SWITCH.clear(); // Those that are still in use come back.
      threshold *= 4;
    }
    SWITCH.add(type, always(type));
  }
}
