package dev.chunkscope.analysis.edit;

import dev.chunkscope.analysis.usage.BufferUsage;
import dev.chunkscope.analysis.whatif.Change;
import dev.chunkscope.census.Census;
import dev.chunkscope.census.TypeInfo;
import java.util.List;
import java.util.stream.Stream;

/** What else must change with an edit, or a game breaks without a word. */
public final class Cautions {
  private final Language language;

  private Cautions(Language language) {
    this.language = language;
  }

  /** Sentences about these changes, each once. */
  public static List<String> of(List<? extends Change> changes, Language language) {
    Cautions cautions = new Cautions(language);
    return Stream.concat(
            changes.stream().flatMap(change -> cautions.inCode(change).stream()),
            changes.stream().flatMap(change -> cautions.inSaves(change, changes)))
        .distinct()
        .toList();
  }

  /** What a buffer type's lengths may not show. */
  public static String ofLengths(Census census, BufferUsage usage) {
    if (census.baked()) {
      return "These lengths are from before play. Check them in a capture of the running game.";
    }
    return usage.longest() == 0
        ? "All these buffers are empty now. If a system fills and clears them within a frame, they need their room: leave them as they are."
        : "These lengths are of one frame, which may miss the peak. If you know the longest, use that.";
  }

  private List<String> inCode(Change change) {
    return switch (change) {
      case Change.Create _, Change.Spawn _, Change.Size _, Change.Inline _ -> List.of();
      case Change.Enableable _ -> enableable();
      case Change.Unshare _ ->
          List.of(
              language.pick(
                  "where(value) and sharedValues throw for a type that is not shared. Test the"
                      + " value in the loop instead.",
                  "SetSharedComponentFilter, SetSharedComponent and GetAllUniqueSharedComponents no"
                      + " longer take the type. Use SetComponentData, and test the value in the"
                      + " loop."));
      case Change.Values(TypeInfo type, int _) ->
          UnityRemedies.needsOneValue(type)
              ? List.of("The one array keeps all its meshes and materials loaded.")
              : List.of(
                  "Entities whose values merge can no longer be told apart by them. Where that"
                      + " matters, keep the exact value in a plain component too.");
      case Change.ToChunk _ ->
          List.of("A chunk's value does not follow an entity that moves to another chunk.");
      case Change.Trim _ ->
          List.of(
              "A trimmed buffer that grows is copied again. Trim those that have stopped growing,"
                  + " and stop reserving room that they never use.");
      case Change.ToBlob _ ->
          List.of(
              "A blob cannot be written to, and holds no entity references. Use one only if this"
                  + " data never changes in play.",
              "Make each distinct blob once, and give every entity a reference to it.");
      case Change.Remove(TypeInfo type) -> removal(type);
      case Change.Split _ ->
          List.of(
              "Destroy and copy the two entities together: list the second in the first's "
                  + language.pick("LinkedEntity buffer.", "LinkedEntityGroup."),
              "The price leaves out that list, and the 8 B of the reference to the second entity.");
      case Change.OneValue _ ->
          List.of(
              "A query can no longer pick one kind by its tag. It walks all kinds, and must test"
                  + " the value.");
      case Change.Compact _ ->
          List.of(
              language.pick(
                  "Compacting copies entities, so do it between waves and not in every frame.",
                  "Each of the two calls copies every entity of the query, so do it between waves"
                      + " and not in every frame."));
    };
  }

  private List<String> enableable() {
    return language.pick(
        List.of(
            "Create every entity with the type, switched off, and call setEnabled in place of add"
                + " and remove. add leaves a type switched off; addEnabled switches it on.",
            "has is then always true. Ask hasEnabled instead.",
            "forEachChunk shows switched-off entities too. Ask chunk.matches(slot) there."),
        List.of(
            "Give every entity the type at baking, switched off, and call SetComponentEnabled in"
                + " place of AddComponent and RemoveComponent. AddComponent leaves a type switched"
                + " off.",
            "HasComponent is then always true. Ask IsComponentEnabled instead.",
            "An IJobChunk sees switched-off entities too. Use ChunkEntityEnumerator there."));
  }

  private List<String> removal(TypeInfo type) {
    if (!type.isLinkedEntityList()) {
      return List.of("The data is lost, and queries that ask for the type match nothing.");
    }
    String children = "Keep the list on every root that has children, or that gets some in play.";
    return language.pick(
        List.of(children),
        List.of(
            children,
            "That tag needs Entities 1.2. Before it, remove the buffer in a baking system."));
  }

  private Stream<String> inSaves(Change change, List<? extends Change> all) {
    boolean redeclares =
        change instanceof Change.Inline
            || change instanceof Change.Enableable
            || change instanceof Change.Unshare;
    boolean replaces =
        change instanceof Change.OneValue
            || change instanceof Change.ToBlob
            || change instanceof Change.Split
            || change instanceof Change.ToChunk
            || (change instanceof Change.Unshare unshare && unshare.leavesAnIndex(all));
    if (language == Language.CSHARP && (redeclares || replaces)) {
      return Stream.of(
          "Worlds saved with SerializeWorld hold the old layout, and may no longer load. Bake"
              + " subscenes again.");
    }
    if (replaces) {
      return Stream.of("Old saves hold the old types. Convert their entities after loading.");
    }
    return change instanceof Change.Enableable
        ? Stream.of(
            "Old saves load, but entities that were saved without the type still lack it. Add it"
                + " to them, switched off.")
        : Stream.empty();
  }
}
