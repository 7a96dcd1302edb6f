package dev.chunkscope.source.unity.dotnet;

/** The members of a type are needed, and no loaded assembly defines it. */
public final class AbsentTypeException extends RuntimeException {
  private final String assembly;

  AbsentTypeException(TypeName type) {
    super(type.fullName() + " is not in " + type.assembly(), null, false, false);
    assembly = type.assembly();
  }

  /** The assembly that should have defined it. */
  public String assembly() {
    return assembly;
  }
}
