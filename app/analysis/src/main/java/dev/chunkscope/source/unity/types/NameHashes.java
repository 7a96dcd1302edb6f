package dev.chunkscope.source.unity.types;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.chunkscope.source.unity.dotnet.ClrType;
import dev.chunkscope.source.unity.dotnet.Indirection;
import dev.chunkscope.source.unity.dotnet.TypeName;

/** The FNV-1a steps from which Unity's type hashes are made, and the hash of a type's name. */
final class NameHashes {
  private static final long BASIS = 0xcbf29ce484222325L;
  private static final long PRIME = 0x100000001b3L;

  private NameHashes() {}

  /** Unlike true FNV, this takes in a whole 64-bit value at once. */
  static long mix(long hash, long value) {
    return (hash ^ value) * PRIME;
  }

  static long ofText(String text) {
    long hash = BASIS;
    for (byte next : text.getBytes(UTF_16LE)) {
      hash = mix(hash, Byte.toUnsignedLong(next));
    }
    return hash;
  }

  static long ofVersion(int version) {
    long hash = BASIS;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      hash = mix(hash, version >>> shift & 0xff);
    }
    return hash;
  }

  static long ofName(ClrType type, boolean withAssembly) {
    TypeName name = type.typeName();
    // To reflection, an array of a nested type is neither nested nor in a namespace.
    boolean unscoped = type instanceof Indirection && name.path().size() > 1;
    long hash = mix(unscoped ? BASIS : scopeOf(name), ofText(name.simpleName()));
    if (withAssembly) {
      hash = mix(hash, ofText(name.assembly()));
    }
    for (ClrType argument : type.arguments()) {
      hash = mix(hash, ofName(argument, withAssembly));
    }
    return hash;
  }

  private static long scopeOf(TypeName name) {
    long scope = name.namespace().isEmpty() ? BASIS : mix(BASIS, ofText(name.namespace()));
    for (String outer : name.path().subList(0, name.path().size() - 1)) {
      scope = mix(mix(BASIS, scope), ofText(outer));
    }
    return scope;
  }
}
