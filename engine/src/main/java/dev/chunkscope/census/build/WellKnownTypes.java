package dev.chunkscope.census.build;

import static java.util.Map.entry;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells a type's role and origin from its name, for sources that give nothing else. Nothing else
 * tests a type's name: ask the type.
 */
public final class WellKnownTypes {
  private static final List<String> UNITY_NAMESPACES = List.of("Unity.", "UnityEngine.");

  private static final Map<String, Role> UNITY_ROLES =
      Map.ofEntries(
          entry("Unity.Entities.Prefab", Role.PREFAB),
          entry("Unity.Entities.Disabled", Role.DISABLED),
          entry("Unity.Entities.LinkedEntityGroup", Role.LINKED_ENTITIES),
          entry("Unity.Entities.OmitLinkedEntityGroupFromPrefabInstance", Role.OMIT_LINKS),
          entry("Unity.Entities.CleanupEntity", Role.CLEANUP_MARKER),
          entry("Unity.Entities.ChunkHeader", Role.CHUNK_HEADER),
          entry("Unity.Entities.SystemInstance", Role.SYSTEM_ENTITY));

  private static final Map<String, Role> ENGINE_ROLES =
      Map.ofEntries(
          entry("Prefab", Role.PREFAB),
          entry("Disabled", Role.DISABLED),
          entry("LinkedEntity", Role.LINKED_ENTITIES),
          entry("ChunkHeader", Role.CHUNK_HEADER),
          entry("OmitLinks", Role.OMIT_LINKS),
          entry("Destroyed", Role.CLEANUP_MARKER));

  /** This cannot grow: in a capture that states no roles, any other name may be a game's own. */
  private static final Set<String> ENGINE_NAMES =
      Set.of("Prefab", "Disabled", "LinkedEntity", "ChunkHeader", "CompanionLink");

  private WellKnownTypes() {}

  /**
   * Code that was copied from Unity's samples keeps its namespace, and is the game's all the same.
   */
  private static boolean isUnitys(TypeData type) {
    return UNITY_NAMESPACES.stream().anyMatch(type.name()::startsWith)
        && type.assembly().filter(assembly -> assembly.startsWith("Assembly-CSharp")).isEmpty();
  }

  /** The type as one of Unity's, if its name says so. Otherwise it is returned as it is. */
  public static TypeData markUnitys(TypeData type) {
    return isUnitys(type)
        ? type.withRole(UNITY_ROLES.getOrDefault(type.name(), type.role()))
            .withOrigin(new Origin(true, true, type.assembly()))
        : type;
  }

  /** The type as one of Unity's or one of the engine's, if its name says so. */
  public static TypeData mark(TypeData type) {
    return ENGINE_NAMES.contains(type.name()) ? markEngines(type) : markUnitys(type);
  }

  /** A type that is known to be one of the engine's, with the role that goes with its name. */
  public static TypeData markEngines(TypeData type) {
    return type.withRole(ENGINE_ROLES.getOrDefault(type.name(), Role.NONE))
        .withOrigin(Origin.ENGINE);
  }

  /**
   * The type as {@link #mark} has it, and in C# if it is of a Unity world.
   *
   * @param unityWorld what {@link #isUnityWorld} says of all the world's types
   */
  public static TypeData markInWorld(TypeData type, boolean unityWorld) {
    return mark(
        type.withRole(Role.NONE).withOrigin(new Origin(false, unityWorld, type.assembly())));
  }

  /** Whether the names of a world's types show that it is a Unity game's. */
  public static boolean isUnityWorld(Collection<TypeData> types) {
    return types.stream().anyMatch(type -> !type.isNamed() || isUnitys(type));
  }
}
