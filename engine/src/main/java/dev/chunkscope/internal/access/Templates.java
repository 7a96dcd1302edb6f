package dev.chunkscope.internal.access;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Objects;

/** Defines copies of the template classes, and gives each copy its constants. */
public final class Templates {
  private Templates() {}

  /** An instance of a new copy of the template, which sees {@code constants} as its class data. */
  static <T> T instantiate(Class<? extends T> template, Class<T> base, Object constants) {
    try {
      Class<?> copy = copy(MethodHandles.lookup(), template, constants).lookupClass();
      return base.cast(copy.getDeclaredConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot copy " + template.getName(), e);
    }
  }

  /**
   * The constructor of a new copy of a template, which sees {@code constants} as its class data.
   *
   * @param home a lookup in the template's package
   * @param type the constructor's parameters, and a class that the template extends
   */
  public static MethodHandle constructor(
      MethodHandles.Lookup home, Class<?> template, MethodType type, Object constants) {
    MethodHandles.Lookup copy = copy(home, template, constants);
    try {
      return copy.findConstructor(copy.lookupClass(), type.changeReturnType(void.class))
          .asType(type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot copy " + template.getName(), e);
    }
  }

  private static MethodHandles.Lookup copy(
      MethodHandles.Lookup home, Class<?> template, Object constants) {
    try (InputStream bytes = template.getResourceAsStream(template.getSimpleName() + ".class")) {
      return home.defineHiddenClassWithClassData(bytes.readAllBytes(), constants, true);
    } catch (IOException | IllegalAccessException e) {
      throw new LinkageError("Cannot copy " + template.getName(), e);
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
