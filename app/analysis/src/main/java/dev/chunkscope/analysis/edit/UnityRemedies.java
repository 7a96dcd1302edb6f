package dev.chunkscope.analysis.edit;

import dev.chunkscope.census.TypeInfo;
import dev.chunkscope.text.Units;
import java.util.List;
import java.util.Optional;

/** How a game gets fewer values of the shared types that Unity's packages set for it. */
public final class UnityRemedies {
  private static final String MESH_ARRAY = "RenderMeshArray";
  private static final String SECTION = "SceneSection";
  private static final String SCENE = "SceneTag";
  private static final String TILE = "GhostDistancePartitionShared";

  private UnityRemedies() {}

  /** Whether one value can serve all entities and lose nothing. */
  public static boolean needsOneValue(TypeInfo type) {
    return nameOf(type).equals(MESH_ARRAY);
  }

  /** What to do to get this many values, as a sentence, if the type has a way of its own. */
  public static Optional<String> adviceOn(TypeInfo type, int values) {
    return switch (nameOf(type)) {
      case MESH_ARRAY ->
          Optional.of(
              "Put all the meshes and materials in one RenderMeshArray, and let each entity choose"
                  + " from it with MaterialMeshInfo.");
      case SECTION, SCENE ->
          Optional.of("Bake fewer, larger sections: " + Units.count(values) + " would do.");
      case TILE ->
          Optional.of(
              "Make the tiles larger, so that ghosts fill about "
                  + Units.count(values, "tile")
                  + ".");
      default -> Optional.empty();
    };
  }

  static Optional<Edit> editOf(TypeInfo type, int values) {
    return switch (nameOf(type)) {
      case MESH_ARRAY ->
          edit(
              "Where you call RenderMeshUtility.AddComponents",
              "var array = new RenderMeshArray(new[] { material }, new[] { mesh });",
              "var array = new RenderMeshArray(allMaterials, allMeshes); // Once, for all.",
              "var info = MaterialMeshInfo.FromRenderMeshArrayIndices(materialIndex, meshIndex);");
      case SECTION, SCENE ->
          edit(
              "The SceneSectionComponent of each object in the subscene",
              "SectionIndex = section;",
              "SectionIndex = area; // One of " + values + ", each for neighbouring objects.");
      case TILE ->
          edit(
              "Where you set the GhostDistanceData singleton",
              "TileSize = size,",
              "TileSize = largerSize, // About " + Units.count(values, "tile") + " in use.");
      default -> Optional.empty();
    };
  }

  private static Optional<Edit> edit(String place, String before, String... after) {
    return Optional.of(new Edit(Language.CSHARP, place, List.of(before), List.of(after)));
  }

  private static String nameOf(TypeInfo type) {
    return type.isBuiltIn() ? type.shortName() : "";
  }
}
