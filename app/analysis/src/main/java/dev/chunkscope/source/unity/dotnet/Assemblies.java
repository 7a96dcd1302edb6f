package dev.chunkscope.source.unity.dotnet;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Assemblies that refer to each other. Load them all before asking any about its types. */
public final class Assemblies {
  private static final int MAX_FORWARDS = 16;

  /** These define nothing: they forward to the core library, even when they are not at hand. */
  private static final Set<String> FACADES = Set.of("netstandard", "System.Runtime");

  private final Map<String, Assembly> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * Reads one file's bytes. Of two assemblies with the same name, the first is kept.
   *
   * @throws MetadataException if it is not an assembly, or is damaged
   */
  public void load(byte[] file) {
    Assembly assembly =
        new Assembly(this, new Metadata(PortableExecutable.metadataOf(ByteBuffer.wrap(file))));
    byName.putIfAbsent(assembly.name(), assembly);
  }

  /** The loaded assemblies, by name. */
  public List<Assembly> all() {
    return List.copyOf(byName.values());
  }

  /** Whether an assembly of this name is loaded. */
  public boolean has(String name) {
    return byName.containsKey(name);
  }

  /** The type of this name, wherever it has been forwarded to. */
  ClrType resolve(TypeName wanted) {
    Optional<Primitive> primitive = Primitive.named(wanted);
    if (primitive.isPresent()) {
      return primitive.get();
    }
    TypeName name = wanted;
    for (int hops = 0; hops < MAX_FORWARDS; hops++) {
      Assembly assembly = byName.get(name.assembly());
      Optional<String> next;
      if (assembly == null) {
        next =
            FACADES.contains(name.assembly())
                ? Optional.of(TypeName.CORE_LIBRARY)
                : Optional.empty();
      } else {
        Optional<DefinedType> defined = assembly.defined(name);
        if (defined.isPresent()) {
          return defined.get();
        }
        next = assembly.forwarded(name);
      }
      if (next.isEmpty()) {
        break;
      }
      name = name.in(next.get());
    }
    return new AbsentType(name, false, List.of());
  }
}
