package dev.chunkscope.source.unity.dotnet;

import java.util.ArrayList;
import java.util.List;

/**
 * What a type is called, without generic arguments.
 *
 * @param namespace that of the outermost type; empty if it has none
 * @param path the simple names, from the outermost enclosing type to the type itself
 */
public record TypeName(String assembly, String namespace, List<String> path) {
  /** Where Mono keeps the types that other assemblies reach through facades. */
  static final String CORE_LIBRARY = "mscorlib";

  private static final int MAX_NESTING = 32;

  public TypeName {
    if (path.size() > MAX_NESTING) {
      throw new MetadataException("types are nested without end");
    }
    path = List.copyOf(path);
  }

  static TypeName core(String simpleName) {
    return new TypeName(CORE_LIBRARY, "System", List.of(simpleName));
  }

  /** The runtime's short name, such as {@code Int32} or {@code List`1}. */
  public String simpleName() {
    return path.getLast();
  }

  /** The name as {@code Namespace.Outer+Inner}. */
  public String fullName() {
    return (namespace.isEmpty() ? "" : namespace + ".") + String.join("+", path);
  }

  /** The name as it reads in source: {@code Pair<A, B>} for {@code Pair`2}. */
  String with(List<String> arguments) {
    return arguments.isEmpty()
        ? fullName()
        : fullName().replaceAll("`\\d+", "") + "<" + String.join(", ", arguments) + ">";
  }

  TypeName in(String otherAssembly) {
    return new TypeName(otherAssembly, namespace, path);
  }

  TypeName outermost() {
    return new TypeName(assembly, namespace, List.of(path.getFirst()));
  }

  TypeName suffixed(String suffix) {
    List<String> longer = new ArrayList<>(path);
    longer.add(longer.removeLast() + suffix);
    return new TypeName(assembly, namespace, longer);
  }
}
