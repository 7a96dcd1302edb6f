package dev.chunkscope.internal.migration;

import org.jspecify.annotations.Nullable;

/**
 * A class that a snapshot names. Nothing here loads it.
 *
 * @param name as {@link Class#getName} gave it; empty for a type that never had a class
 */
public record SavedClass(String name) {
  /** Whether the game that another class belongs to still has this one. */
  boolean existsBeside(Class<?> other) {
    return existsIn(other.getClassLoader());
  }

  boolean existsIn(@Nullable ClassLoader loader) {
    return !name.isEmpty() && loader != null && loader.getResource(file()) != null;
  }

  /**
   * Whether a game means this class by a name. The end of its name is enough only once the class is
   * gone, so that a namesake that is still in use is never taken for it.
   */
  public boolean isMeantBy(String given, @Nullable ClassLoader loader) {
    String dotted = name.replace('$', '.');
    String wanted = given.replace('$', '.');
    return dotted.equals(wanted) || (dotted.endsWith("." + wanted) && !existsIn(loader));
  }

  /** Whether it is gone, and a class of the same simple name is there instead. */
  public boolean hasBecome(Class<?> other) {
    return simpleName().equals(other.getSimpleName())
        && !existsBeside(other)
        && (movedBeside(other).name.equals(other.getName())
            || !movedBeside(other).existsBeside(other));
  }

  /** Whether it held one constant of an enum, as release 1.0.0 saved a constant with a body. */
  boolean isBodyOf(Class<?> declared) {
    String prefix = declared.getName() + "$";
    return declared.isEnum()
        && name.startsWith(prefix)
        && name.substring(prefix.length()).matches("\\d+");
  }

  /** This class, had it moved to the package of another. */
  SavedClass movedBeside(Class<?> other) {
    String nested = name.substring(name.lastIndexOf('.') + 1);
    String target = other.getPackageName();
    return new SavedClass(target.isEmpty() ? nested : target + "." + nested);
  }

  /** A local class has a number in front of it. */
  String simpleName() {
    return name.replaceFirst(".*[.$]\\d*", "");
  }

  String file() {
    return name.replace('.', '/') + ".class";
  }
}
