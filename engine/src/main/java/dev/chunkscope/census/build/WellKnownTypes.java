package dev.chunkscope.census.build;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;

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
          entry("Destroyed", Role.CLEANUP_MARKER),
          entry("CompanionLink", Role.NONE));

  private WellKnownTypes() {}

  /** Whether a type of this full name belongs to one of Unity's packages. */
  public static boolean isUnitys(String name) {
    return UNITY_NAMESPACES.stream().anyMatch(name::startsWith);
  }

  /** The type as one of Unity's, if its name says so. Otherwise it is returned as it is. */
  public static TypeData markUnitys(TypeData type) {
    return isUnitys(type.name())
        ? type.withRole(UNITY_ROLES.getOrDefault(type.name(), type.role()))
            .withOrigin(new Origin(true, true, type.assembly()))
        : type;
  }

  /** The type as one of Unity's or one of the engine's, if its name says so. */
  public static TypeData mark(TypeData type) {
    Role role = ENGINE_ROLES.get(type.name());
    return role == null ? markUnitys(type) : type.withRole(role).withOrigin(Origin.ENGINE);
  }
}
