package dev.chunkscope.source.unity.types;

import dev.chunkscope.component.ComponentKind;
import dev.chunkscope.source.unity.dotnet.AbsentType;
import dev.chunkscope.source.unity.dotnet.Attribute;
import dev.chunkscope.source.unity.dotnet.ClrType;
import dev.chunkscope.source.unity.dotnet.DefinedType;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a .NET type is to Unity Entities, as its supertypes and attributes tell. */
final class UnityKinds {
  private static final String ENTITIES = "Unity.Entities.";

  private UnityKinds() {}

  /** The kind of component that it can be. A tag is data here: only its fields tell them apart. */
  static Optional<ComponentKind> kindOf(ClrType type) {
    if (isUnityObject(type)) {
      return Optional.of(ComponentKind.MANAGED);
    }
    if (type instanceof DefinedType defined && !defined.isInterface()) {
      Set<String> interfaces = interfacesOf(defined);
      if (interfaces.contains(ENTITIES + "IBufferElementData")) {
        return Optional.of(ComponentKind.BUFFER);
      }
      if (interfaces.contains(ENTITIES + "ISharedComponentData")) {
        return Optional.of(ComponentKind.SHARED);
      }
      if (interfaces.contains(ENTITIES + "IComponentData")) {
        return Optional.of(type.isValueType() ? ComponentKind.DATA : ComponentKind.MANAGED);
      }
    }
    return Optional.empty();
  }

  /**
   * Whether it extends {@code UnityEngine.Object}. A project's own assemblies come without the
   * engine's, so an absent class of the engine is taken to. A wrong guess only gives a hash that no
   * file has.
   */
  static boolean isUnityObject(ClrType type) {
    return isEngineRoot(type)
        || (type instanceof DefinedType defined
            && defined.baseClasses().stream().anyMatch(UnityKinds::isEngineRoot));
  }

  private static boolean isEngineRoot(ClrType type) {
    return type instanceof AbsentType
        ? !type.isValueType() && type.typeName().assembly().startsWith("UnityEngine")
        : type.is("UnityEngine.Object");
  }

  /** The full names of its interfaces, inherited ones included. */
  static Set<String> interfacesOf(DefinedType type) {
    return type.interfaces().stream()
        .map(each -> each.typeName().fullName())
        .collect(Collectors.toSet());
  }

  /** The attribute that source code spells {@code [name]}. */
  static Optional<Attribute> attribute(ClrType type, String name) {
    return type instanceof DefinedType defined
        ? defined.attribute(name + "Attribute")
        : Optional.empty();
  }
}
