package dev.chunkscope.internal.access;

import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.lang.invoke.MethodType;
import java.util.Objects;

/** Defines copies of the template classes, and gives each copy its constants. */
public final class Templates {
  private static final ClassValue<byte[]> BYTES =
      new ClassValue<>() {
        @Override
        protected byte[] computeValue(Class<?> template) {
          try (InputStream in = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            return in.readAllBytes();
          } catch (IOException e) {
            throw new LinkageError("Cannot read " + template.getName(), e);
          }
        }
      };

  private Templates() {}

  /**
   * A new copy of a template, which sees {@code constants} as its class data.
   *
   * @param home a lookup in the template's package
   */
  public static MethodHandles.Lookup copy(
      MethodHandles.Lookup home, Class<?> template, Object constants) {
    return define(home, BYTES.get(template), constants);
  }

  /** An instance of a hidden class, from its constructor without parameters. */
  public static Object instantiate(MethodHandles.Lookup hidden) {
    try {
      return constructor(hidden, methodType(void.class)).invoke();
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  /** The same, from the constructor that takes this argument's class. */
  public static Object instantiate(MethodHandles.Lookup hidden, Object argument) {
    try {
      return constructor(hidden, methodType(void.class, argument.getClass())).invoke(argument);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  private static MethodHandle constructor(MethodHandles.Lookup hidden, MethodType type)
      throws ReflectiveOperationException {
    return hidden.findConstructor(hidden.lookupClass(), type);
  }

  static MethodHandle staticMethod(MethodHandles.Lookup hidden, String name, MethodType type) {
    try {
      return hidden.findStatic(hidden.lookupClass(), name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot find " + name + " in " + hidden, e);
    }
  }

  static MethodHandles.Lookup define(MethodHandles.Lookup home, byte[] code, Object constants) {
    try {
      return home.defineHiddenClassWithClassData(code, constants, true, ClassOption.NESTMATE);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot define a class beside " + home, e);
    }
  }

  /** The constants of the copy that made this lookup. */
  public static <T> T constants(MethodHandles.Lookup copy, Class<T> type) {
    try {
      return Objects.requireNonNull(MethodHandles.classData(copy, "_", type));
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read the constants of " + copy, e);
    }
  }

  /** Method handles declare that they throw anything; record constructors and accessors cannot. */
  public static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException plain ? plain : new IllegalStateException(thrown);
  }
}
