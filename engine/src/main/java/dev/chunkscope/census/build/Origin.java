package dev.chunkscope.census.build;

import java.util.Optional;

/**
 * Where a type is declared, which decides whether and how a user can edit it.
 *
 * @param builtIn whether the engine or one of Unity's packages declares it
 * @param csharp whether it is declared in C#, not in Java
 * @param assembly the .NET assembly that declares it, if that is known
 */
public record Origin(boolean builtIn, boolean csharp, Optional<String> assembly) {
  /** A Java game's own type. */
  public static final Origin JAVA_GAME = new Origin(false, false, Optional.empty());

  /** One of the engine's built-in types. */
  public static final Origin ENGINE = new Origin(true, false, Optional.empty());

  /** A Unity game's own type. */
  public static final Origin UNITY_GAME = new Origin(false, true, Optional.empty());

  /** A type of Unity's packages. */
  public static final Origin UNITY = new Origin(true, true, Optional.empty());

  public Origin in(String assemblyName) {
    return new Origin(builtIn, csharp, Optional.of(assemblyName));
  }
}
