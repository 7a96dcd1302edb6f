package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayList;
import java.util.List;

/**
 * A function from a class to a value, which the JIT compiler works out where the class is a
 * constant. No map can do that. It is a chain of comparisons, each in a call site of its own, so
 * adding a class disturbs only the compiled code that found none.
 */
public final class ClassSwitch {
  private static final MethodHandle CASE =
      Scalars.find(MethodHandles.lookup(), "caseOf", int.class, Class.class, Class.class);

  private final MethodHandle otherwise;
  private final MutableCallSite first;
  private final List<Class<?>> classes = new ArrayList<>();
  private MutableCallSite last;

  /** A switch that gives this value for every class. */
  public ClassSwitch(Object otherwise) {
    this.otherwise = giving(otherwise);
    first = new MutableCallSite(this.otherwise);
    last = first;
  }

  /** {@code (Class) -> Object}. Keep it in a static final field. */
  public MethodHandle function() {
    return first.dynamicInvoker();
  }

  /** The classes that have a value. They cannot be unloaded until {@link #clear}. */
  public List<Class<?>> classes() {
    return classes;
  }

  public void add(Class<?> type, Object value) {
    MutableCallSite next = new MutableCallSite(otherwise);
    // Not guardWithTest: its profile hides a constant test until after all branches are inlined.
    MethodHandle branch =
        MethodHandles.tableSwitch(
            MethodHandles.dropArguments(next.dynamicInvoker(), 0, int.class),
            MethodHandles.dropArguments(giving(value), 0, int.class));
    last.setTarget(MethodHandles.foldArguments(branch, CASE.bindTo(type)));
    last = next;
    classes.add(type);
  }

  public void clear() {
    first.setTarget(otherwise);
    last = first;
    classes.clear();
  }

  static int caseOf(Class<?> wanted, Class<?> given) {
    return wanted == given ? 0 : 1;
  }

  private static MethodHandle giving(Object value) {
    return MethodHandles.dropArguments(MethodHandles.constant(Object.class, value), 0, Class.class)
        .asType(methodType(Object.class, Class.class));
  }
}
