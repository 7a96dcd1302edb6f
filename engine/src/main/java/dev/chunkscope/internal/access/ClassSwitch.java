package dev.chunkscope.internal.access;

import static java.lang.classfile.ClassFile.ACC_STATIC;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A function from a class to a value, which the JIT compiler works out where the class is a
 * constant. No map can do that. It is a chain of links that each compare with some classes, and
 * then go on through a call site. So adding classes disturbs only the compiled code that found
 * none.
 */
public final class ClassSwitch {
  private static final MethodType CASE_OF = MethodType.methodType(int.class, Class.class);

  /** A longer link, or a deeper chain, is not inlined. */
  private static final int MAX_CLASSES_IN_LINK = 24;

  private static final int MAX_LINKS = 16;

  private final Function<Class<?>, Object> values;
  private final MethodHandle otherwise;
  private final MutableCallSite first;
  private final List<Class<?>> classes = new ArrayList<>();
  private MutableCallSite last;
  private int links;

  /** A switch that gives {@code otherwise} for every class, until that is added. */
  public ClassSwitch(Function<Class<?>, Object> values, Object otherwise) {
    this.values = values;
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

  public void clear() {
    first.setTarget(otherwise);
    last = first;
    links = 0;
    classes.clear();
  }

  public void add(List<Class<?>> more) {
    List<Class<?>> waiting = new ArrayList<>(more);
    if (links >= MAX_LINKS) {
      waiting.addAll(0, classes);
      clear();
    }
    for (int from = 0; from < waiting.size(); from += MAX_CLASSES_IN_LINK) {
      link(waiting.subList(from, Math.min(from + MAX_CLASSES_IN_LINK, waiting.size())));
    }
  }

  private void link(List<Class<?>> cases) {
    links++;
    MutableCallSite next = new MutableCallSite(otherwise);
    MethodHandle[] results = new MethodHandle[cases.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = MethodHandles.dropArguments(giving(values.apply(cases.get(i))), 0, int.class);
    }
    // The branch is a handle's, since a call that is rarely made is not inlined. Nor is it
    // guardWithTest's, whose profile hides a constant test until after all branches are inlined.
    MethodHandle branch =
        MethodHandles.tableSwitch(
            MethodHandles.dropArguments(next.dynamicInvoker(), 0, int.class), results);
    last.setTarget(MethodHandles.foldArguments(branch, caseOf(cases)));
    last = next;
    classes.addAll(cases);
  }

  /** {@code (Class) -> int}: its index in a list, or -1. */
  private static MethodHandle caseOf(List<Class<?>> cases) {
    HiddenClass made = new HiddenClass(MethodHandles.lookup(), "ClassCases", Object.class);
    Consumer<CodeBuilder> body =
        code -> {
          for (int i = 0; i < cases.size(); i++) {
            Label other = code.newLabel();
            made.load(code.aload(0), cases.get(i), Object.class).if_acmpne(other);
            code.loadConstant(i).ireturn().labelBinding(other);
          }
          code.iconst_m1().ireturn();
        };
    MethodTypeDesc signature = CASE_OF.describeConstable().orElseThrow();
    return Templates.staticMethod(
        made.define(type -> type.withMethodBody("caseOf", signature, ACC_STATIC, body)),
        "caseOf",
        CASE_OF);
  }

  private static MethodHandle giving(Object value) {
    return MethodHandles.dropArguments(MethodHandles.constant(Object.class, value), 0, Class.class);
  }
}
