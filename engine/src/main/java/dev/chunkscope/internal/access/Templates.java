package dev.chunkscope.internal.access;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/** Defines copies of the template classes, and gives each copy its constants. */
final class Templates {
  private Templates() {}

  /** An instance of a new copy of the template, which sees {@code constants} as its class data. */
  static <T> T instantiate(Class<? extends T> template, Class<T> base, Object constants) {
    try (InputStream bytes = template.getResourceAsStream(template.getSimpleName() + ".class")) {
      Class<?> copy =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(bytes.readAllBytes(), constants, true)
              .lookupClass();
      return base.cast(copy.getDeclaredConstructor().newInstance());
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("Cannot copy " + template.getName(), e);
    }
  }

  /** The constants of the copy that made this lookup. */
  static <T> T constants(MethodHandles.Lookup copy, Class<T> type) {
    try {
      return Objects.requireNonNull(MethodHandles.classData(copy, "_", type));
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read the constants of " + copy, e);
    }
  }

  /** Method handles declare that they throw anything; record constructors and accessors cannot. */
  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException plain ? plain : new IllegalStateException(thrown);
  }
}
